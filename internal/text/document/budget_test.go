package document

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// oddTexts returns texts of about the given size, each of which would cost a
// parser with no budget the square of that size, in time or in memory.
func oddTexts(size int) map[string]string {
	fill := func(unit string, bytes int) string { return strings.Repeat(unit, bytes/len(unit)) }
	numbered := func(format string, bytes int) string {
		var b strings.Builder
		for i := 0; b.Len() < bytes; i++ {
			fmt.Fprintf(&b, format, i)
		}
		return b.String()
	}
	half, address := size/2, "https://example.org/"+fill("a", size/2)
	texts := map[string]string{
		"sparse table":         fill("|a", size/4) + "\n" + fill("|-", size/4) + "\n" + fill("|\n", half),
		"escaped bars":         "a|b\n-|-\n" + fill("`\\|`|b\n", size),
		"reference links":      "[a]: " + address + "\n\n" + fill("[a] ", half),
		"reference pictures":   "[a]: " + address + "\n\n" + fill("![a]\n\n", half),
		"definitions":          numbered("[%d]: b\n", size),
		"footnotes":            numbered("[^%d]: b\n", half) + "\n" + numbered("[^%d]\n\n", half),
		"an unclosed link":     `<a href="` + address + `">` + fill("<p>a", half),
		"unclosed tags":        numbered("<b id=%d>", 4000) + fill("<p>a", size),
		"ignored end tags":     "<p>" + numbered("<b id=%d><table></b></table>", 12000) + fill("<p>a", size),
		"unclosed inline tags": "<span>" + numbered("<b id=%d>", 4000) + "</span>" + fill("<q>a</q>", size),
		"blank lines in lists": fill("- ", maxDepth) + "a" + fill("\n", size),
		"nested emphasis":      fill("*a ", half) + fill("a* ", half),
		"nested brackets":      fill("[", half) + "a" + fill("]", half),
		"nested wiki links":    fill("[[a|", half) + fill("]]", half),
		"nested templates":     fill("{{a|", half) + fill("}}", half),
		"far ends of links":    fill("[http://a\n\n", size) + "]",
		"links after emphasis": "*a* " + fill("[a](b) *c ", size),
	}
	for _, unit := range []string{
		"[a](", "[a](<", "[a](b (", "[a]\n", "![[a]", "a*_", "*a_ ", "a~~ _", "a_", "a.a+", "\\`` ", "a <!--", "a <?", "a <![CDATA[",
		"a <b\n", "<u>", "<u a", "<video src=a>", ">", "- ", "[^a]: ", "<div>", ":a", "&a", "{{< {% %}", "{", "`a <", "<<a,", "http://a[",
		"[[a|", "[[a|\n\n", "[http://a ", "{{a|", "<pre>", "<ref name=a>", "<ref ", "'''a", "*", "{|\n", "{|\n|a||",
	} {
		texts[unit] = fill(unit, size)
	}
	return texts
}

func allocatedBy(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestOddTextsStayWithinTheBudget(t *testing.T) {
	// With no budget, the worst of them allocate gigabytes.
	const size, mostAllocated, mostOutput = 16 << 10, 64 << 20, 1 << 20
	for name, text := range oddTexts(size) {
		text += "\n\nThe last words."
		var page string
		var file, wiki *Document
		allocated := allocatedBy(func() {
			page, file = string(ParseComment(text, threadURL).View().HTML(testLabels)), FormatOf("a.md").Parse([]byte(text))
			wiki = FormatOf("a.wiki").Parse([]byte(text))
		})
		if allocated > mostAllocated || len(page) > mostOutput || len(file.Text) > mostOutput {
			t.Errorf("%q: allocated %d bytes, for %d of HTML and %d of text", name, allocated, len(page), len(file.Text))
		}
		if !strings.Contains(page, "The last words.") || !strings.HasSuffix(file.Text, "The last words.") ||
			!strings.HasSuffix(wiki.Text, "The last words.") {
			t.Errorf("%q lost the words after it", name)
		}
	}
}

func TestPastTheBudgetMarksAreText(t *testing.T) {
	long := strings.Repeat(" word", freeSteps)
	for _, c := range []struct{ name, source, want string }{
		{"quotations", strings.Repeat(">", maxDepth+2) + "deep", ">>deep"},
		{"links", strings.Repeat("[a](", 10_000) + " [last](b)" + long + long, " [last](b)"},
		{"emphasis", strings.Repeat("*a_ ", 10_000) + "**last**", "**last**"},
		{"a table", oddTexts(16 << 10)["sparse table"], "|-|-|"},
		{"an ordinary paragraph after an odd one", strings.Repeat("*a_ [a](", 10_000) + "\n\nIt *is* [so](b).", "\n\nIt is so."},
	} {
		for _, d := range []*Document{ParseComment(c.source, ""), FormatOf("a.md").Parse([]byte(c.source))} {
			if !strings.Contains(d.Text, c.want) {
				t.Errorf("%s: the text lacks %q, and ends %q", c.name, c.want, d.Text[max(0, len(d.Text)-40):])
			}
		}
	}
}

func TestALongHonestTextKeepsItsMarkup(t *testing.T) {
	for name, source := range map[string]string{
		"a log":   strings.Repeat("2021-05-03 10:00:00 [DEBUG] aws_instance.web[0]: still creating\n", 1000),
		"a table": "a|b|c\n-|-|-\n" + strings.Repeat("<b>1</b>|[2](b)|`3`\n", 3000),
		"a list":  strings.Repeat("- One *two*\n  - [three][a]\n\n", 2000) + "[a]: https://example.org/three\n\n",
	} {
		source += "It **is** [so](https://example.org)."
		for _, d := range []*Document{ParseComment(source, ""), FormatOf("a.md").Parse([]byte(source))} {
			if !strings.Contains(d.Text, "It is so.") || strings.ContainsAny(d.Text, "*<`") {
				t.Errorf("%s has marks left in it, and ends %q", name, d.Text[len(d.Text)-40:])
			}
		}
	}
}

func BenchmarkOddTexts(b *testing.B) {
	for _, size := range []int{120_000, 480_000} {
		for name, text := range oddTexts(size) {
			for reader, read := range map[string]func(){
				"comment":  func() { ParseComment(text, threadURL).View().HTML(testLabels) },
				"markdown": func() { FormatOf("a.md").Parse([]byte(text)) },
				"wiki":     func() { FormatOf("a.wiki").Parse([]byte(text)) },
				"asciidoc": func() { FormatOf("a.adoc").Parse([]byte(text)) },
			} {
				b.Run(fmt.Sprintf("%s/%d/%s", reader, size, name), func(b *testing.B) {
					for b.Loop() {
						read()
					}
				})
			}
		}
	}
}
