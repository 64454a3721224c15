package document

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// pieces are the lines that can reach across an empty line in some format, among ordinary ones.
var pieces = []string{
	"", "", "", "", "Some words.", "a", "b", "# Title", "== Title ==", "-----", "---", "* An item", "2. An item", "  indented",
	"    deeply indented", "> quoted", "```go", "```", "~~~", "<!--", "-->", "<pre>", "</pre>", "<Note>", "</Note>", "!!! note",
	"See [this][one] and [Two  words].", "[one]: /one", "[two\nwords]: /two", "A note[^n].", "[^n]: The note.", "| x | y |", "|---|---|",
	"{|", "|-", "| cell", "|}", "Said<ref>so", "there</ref>.", "{{Template|", "}}", "[[Page|", "page]]", "[https://example.org a", "link]",
	"<nowiki>", "</nowiki>", "Example::", ".. code-block:: go", "   ",
}

func TestPassagesReadAsTheWholeFileDoes(t *testing.T) {
	keep := func(b Block) Block { return Block{Kind: b.Kind, Text: b.Text, Language: b.Language, Level: b.Level} }
	// One cache serves every file, so that a passage is met again in other settings.
	cache := PassageCache[Block]{Convert: keep}
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			content := []byte(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 8, 40).Draw(t, "lines"), "\n"))
			for _, name := range []string{"a.md", "a.mdx", "a.wiki", "a.rst", "a.adoc"} {
				want := []Placed[Block]{}
				for _, b := range FormatOf(name).Parse(content).Blocks {
					want = append(want, Placed[Block]{keep(b), int32(b.FirstLine), int32(b.LastLine)})
				}
				if diff := cmp.Diff(want, cache.Read(FormatOf(name), content)); diff != "" {
					t.Fatalf("%s:\n%s\n%s", name, content, diff)
				}
			}
		}
	})
}

func TestAPassageIsParsedOnce(t *testing.T) {
	var parsed []string
	cache := PassageCache[int]{Convert: func(b Block) int {
		parsed = append(parsed, b.Text)
		return 0
	}}
	cache.Read(FormatOf("a.md"), []byte("One.\n\nTwo.\n\nThree.\n"))
	cache.Read(FormatOf("b.md"), []byte("One.\n\nNew.\n\nTwo.\n\nThree.\n"))
	if got := strings.Join(parsed, " "); got != "One. Two. Three. New." {
		t.Errorf("parsed %s", got)
	}
}
