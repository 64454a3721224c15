package document

import (
	"fmt"
	"strings"
	"testing"

	"letopis/internal/text/textfile"
)

var documents = []struct{ path, source, want string }{
	{"a.md", "---\ntitle: T\n---\n# H\n\nOne *two*\n`th*ee` &amp; \\[4\\].\n\n```\ncode\n\nmore\n```\n", "6:One two th*ee & [4]."},
	{"a.md", "- One\n  two\n  - [x] Three\n\n    Four\n", "1:One two|3:Three|5:Four"},
	{"a.md", "> [!NOTE]\n> One\n\n~> **Note:** Two\n\n:::tip Title\nThree\n:::\n", "1:One|4:Note: Two|7:Three"},
	{"a.md", "!!! note \"Title\"\n    One\n\n    - Two\n    - Three\n\n    ```\n    code\n    ```\n\nFour\n", "2:One|4:Two|5:Three|11:Four"},
	{"a.mdx", "import X from './x'\n\n<Tabs>\n  <Tab heading=\"A\">\n\n    One\n\n    - Two\n\n  </Tab>\n</Tabs>\n", "6:One|8:Two"},
	{"a.md", "<!-- hidden\n\nstill hidden -->\n\n<p>One <b>two</b><br>three <addr></p>\n\n<pre>\ncode\n</pre>\n\nFour\n", "5:One two three <addr>|11:Four"},
	{"a.md", "{{< note >}}\nSee {{< glossary text=\"pods\" id=\"pod\" >}} and [more]({{< ref \"b\" >}}).\n{{< /note >}}\n", "2:See pods and more."},
	{"a.md", "{{< note >}}One\ntwo.{{< /note >}}\n\n{{< a >}} Three {{< /a >}}\n", "1:One two.|4:Three"},
	{"a.md", "| Name | Use |\n|---|---|\n| `a` | One |\n", "1:Name | Use|3:a | One"},
	{"a.md", "One[^1] two.\n\n[^1]: Three words here.\n", "1:One two.|3:Three words here."},
	{"a.md", "[^b]: Two\n[^a]: One\n\nYes![^a] Not [^a-z] or `[^a]`[^b].\n", "1:Two|2:One|4:Yes! Not [^a-z] or [^a]."},
	{"a.md", "It is ~~not~~ safe in ~/a, with \"~>\" or \"~>\".\n", `1:It is not safe in ~/a, with "~>" or "~>".`},
	{"a.md", "One {{< open {% two %}three {/* four */}{five}\n", "1:One {{< open three {five}"},
	{"a.md", "1. One\n\n   <Note>\n\n   Two\n\n   </Note>\n\n   - Three\n2. Four\n", "1:One|5:Two|9:Three|10:Four"},
	{"a.rst", "Title\n=====\n\n.. _target:\n\nOne :ref:`two <t>` and\n- three.\n\n.. note:: Four\n   five.\n\n#. Six\n#. Seven\n", "6:One two and - three.|9:Four five.|12:Six|13:Seven"},
	{"a.rst", "Call\n:func:`one` now.\n", "1:Call one now."},
	{"a.adoc", "= Title\n:toc:\n\n[[id]]\nNOTE: One <<id,two>> (((index)))_три_.\n\n[source]\n----\ncode\n\nmore\n----\n\n. Four\n. Five\n", "5:One two три.|14:Four|15:Five"},
}

func TestParagraphsOfAFile(t *testing.T) {
	for _, c := range documents {
		var got []string
		for _, b := range FormatOf(c.path).Parse([]byte(c.source)).Blocks {
			if b.Kind == Text || b.Kind == Item {
				got = append(got, fmt.Sprintf("%d:%s", b.FirstLine, b.Text))
			}
		}
		if got := strings.Join(got, "|"); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.source, got, c.want)
		}
	}
}

func TestEveryFormatGivesTheSameBlocks(t *testing.T) {
	const want = `heading 1-1 "Title"; text 3-4 "One two."; item 6-6 "Three"; code 8-11 "a *b*\n  c"; `
	for path, source := range map[string]string{
		"a.md":   "# Title\n\nOne\n*two*.\n\n- Three\n\n```\na *b*\n  c\n```\n",
		"a.wiki": "= Title =\n\nOne\n''two''.\n\n* Three\n\n<pre>\na *b*\n  c\n</pre>\n",
		"a.adoc": "= Title\n\nOne\n_two_.\n\n* Three\n\n----\na *b*\n  c\n----\n",
	} {
		got := ""
		for _, b := range FormatOf(path).Parse([]byte(source)).Blocks {
			got += fmt.Sprintf("%s %d-%d %q; ", b.Kind, b.FirstLine, b.LastLine, b.Text)
		}
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", path, got, want)
		}
	}
}

func TestWhichFilesAreDocumentation(t *testing.T) {
	for file, want := range map[string]bool{
		"docs/A.MD": true, "index.html.md.erb": true, "sub/README": true, "news.in": true, "a.rst": true,
		"main.go": false, "CMakeLists.txt": false, "readme.go": false, "page.erb": false, "a.md/b": false,
	} {
		if IsDocumentation(file) != want {
			t.Errorf("%s: got %v", file, !want)
		}
	}
}

func TestPastedWordsLoseTheirFootnoteMarks(t *testing.T) {
	if got := ParsePasted("[^2]: It *boils*[^1]: at once").Text; got != "It boils: at once" {
		t.Errorf("got %q", got)
	}
}

// FuzzParse checks that any file splits into blocks that lie within it, in order.
func FuzzParse(f *testing.F) {
	for _, c := range documents {
		f.Add(c.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		content := textfile.DecodeBlob([]byte(source))
		lines := strings.Count(string(content), "\n") + 1
		for _, format := range append(formats, AnyText) {
			d, previous := format.Parse(content), 0
			for _, b := range d.Blocks {
				if b.FirstLine < max(previous, 1) || b.LastLine < b.FirstLine || b.LastLine > lines {
					t.Errorf("%q is at lines %d to %d of %d, after line %d", b.Text, b.FirstLine, b.LastLine, lines, previous)
				}
				if got := d.Plain(b.Range); got != b.Text {
					t.Errorf("the range of %q holds %q", b.Text, got)
				}
				previous = b.FirstLine
			}
		}
	})
}
