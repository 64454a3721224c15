package page

import (
	"fmt"
	"strings"
	"testing"

	"letopis/internal/text/textfile"
)

// BenchmarkLoad loads 100 articles of some 800 words and six code blocks each.
func BenchmarkLoad(b *testing.B) {
	paragraph := strings.Repeat("Команда читает файлы и сравнивает их с тем, что есть в облаке. ", 5) + "**Так** - \"обычно\": `plan` и [далее](x.md).\n\n"
	section := "## Раздел\n\n" + paragraph + paragraph + "```hcl\n" + strings.Repeat("name = var.name\n", 12) + "```\n\n"
	text := "---\ntitle: Тема\ndate: 2026-04-20\ntags: [a, b]\n---\n" + strings.Repeat(section, 6)
	var files []string
	for i := range 100 {
		files = append(files, fmt.Sprintf("%d.md", i), text)
	}
	fsys := site(files...)
	b.SetBytes(int64(100 * len(text)))
	for b.Loop() {
		new(Loader).Load(fsys, languages)
	}
}

// BenchmarkGrowth repeats one construct up to an eighth of the size limit and
// up to all of it. Where time is in line with size, both run at the same MB/s.
func BenchmarkGrowth(b *testing.B) {
	for name, unit := range map[string]string{
		"words": "слово ", "lines": "слово\n", "paragraphs": "слово\n\n", "headings": "## а\n", "items": "- а\n", "links": "[а](б) ",
		"brackets": "[", "dollars": "$$a\n", "raw-headings": "<h2 id=a>", "starred-links": "[а*](б) ", "emphatic-links": "[*а*](б) ", "cut-links": "[а](<", "titles": `[а](б "`, "unclosed-links": "[а](", "stars": "*а ", "closers": "а_ *б ", "marks": "==а ", "backticks": "`а`` ",
		"quotes": `"а '`, "hyphens": "- -- а ", "addresses": "https://a.b/c ", "colons": "a:", "at-signs": "a@", "braces": "{{< ", "angles": "<а <a ",
		"tags": "<b>а</b>", "open-tags": "<b id=a>", "comments": "а <!-- ", "directives": "::: a\n:::\n", "open-directives": "::: a\n", "strays": ":::\n",
		"footnotes": "[^а]\n\n[^а]: б\n", "references": "[а]: б\n", "rows": "|а|\n|-|\n", "escaped-bars": "|`\\|`|\n|-|\n\n", "blockquotes": "> ", "fences": "```\nа\n```\n",
	} {
		for _, size := range []int{textfile.MaxSize / 8, textfile.MaxSize} {
			b.Run(fmt.Sprintf("%s/%dKiB", name, size>>10), func(b *testing.B) {
				text := strings.Repeat(unit, size/len(unit))
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					load(text)
				}
			})
		}
	}
}
