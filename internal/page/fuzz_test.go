package page

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzPage checks that no text crashes the parser or comes out garbled, that each
// problem has a place and a hint, and that each hole is in the page's lists.
func FuzzPage(f *testing.F) {
	for _, seed := range []string{
		storyMatter, "+++\ntitle = 'a'\n[b]\nc = 1\n+++\n", "{\n\"title\": \"a\"\n}\n",
		"::: a b=«c d»\n> e\n\n- ::: f\n  ```\n  :::\n  ```\n  :::\n:::\n",
		"::: quote a/b#1\n>\t::: x\n\n\t:::\n:::\n", ">\t::: a\n>\t:::\n",
		"## Глава {date=2022-04-23..2022-05-01 #id}\n\n==\"а\" - б==[^1] https://example.org/я a_b@example.org :tada:\n\n[^1]: <b id=x>{{< y >}}</b>\n",
		"> [!NOTE]\n> - [x] ![a](b)\n\n| a |\n|--:|\n| <img srcset='a 1x'> |\n\n```hcl {1} file=a\nb\n```\n<div>\n<addr>\n",
		"# ![a](b) [c]({{< ref \"d\" >}})\n>\t{{< highlight go \"a\" >}}\n>\tb{{< /highlight >}}\n:::tip[а]\n\t: [[б]]\n:::\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, problems := load(text)
		lines := strings.Count(text, "\n") + strings.Count(text, "\r") + 2
		for _, problem := range problems {
			if problem.Line < 0 || problem.Line > lines || problem.Hint == "" {
				t.Errorf("%d lines, and %v", lines, problem)
			}
		}
		for part := range slices.Concat(p.Body, p.Footnotes).All() {
			if !utf8.ValidString(part.HTML) {
				t.Errorf("garbled: %q", part.HTML)
			}
			if part.Link != nil && !slices.Contains(p.Links, part.Link) || part.Code != nil && !slices.Contains(p.Code, part.Code) ||
				part.Directive != nil && (!slices.Contains(p.Directives, part.Directive) || part.Directive.Pos.Line == 0) {
				t.Errorf("not listed: %+v", part)
			}
		}
	})
}
