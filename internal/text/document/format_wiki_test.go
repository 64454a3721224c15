package document

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// listing describes each block of a file as "kind first-last text".
func listing(format *Format, source string) string {
	var blocks []string
	for _, b := range format.Parse([]byte(source)).Blocks {
		kind := strings.TrimSuffix(string(b.Kind)+":"+b.Language, ":")
		blocks = append(blocks, fmt.Sprintf("%s %d-%d %s", kind, b.FirstLine, b.LastLine, b.Text))
	}
	return strings.Join(blocks, "; ")
}

func TestBlocksOfMediaWiki(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"__TOC__\n==One== <!-- a -->\nTwo\n<!-- b -->\nthree.\n----\n=a", "heading 2-2 One; text 3-5 Two three.; text 7-7 =a"},
		{"* One\n*# Two\n*: Three\n; Four : five\nSix", "item 1-1 One; item 2-2 Two; text 3-3 Three; text 4-4 Four : five; text 5-5 Six"},
		{"One<ref name=a>Two\n\n* three</ref> four<ref name=a/>.\n<references/>", "text 1-4 One four.; text 1-1 Two; item 3-3 three"},
		{"One<ref>two\n\nThree<ref>Four</ref>", "text 1-1 Onetwo; text 3-3 Three; text 3-3 Four"},
		{"Run <pre>\n''a'' &lt;\n\n* b\n</pre> now", "text 1-1 Run; code 1-5 ''a'' <\n\n* b; text 5-5 now"},
		{"<source lang=\"go\">\na &amp; b\n</source>", "code:go 1-3 a &amp; b"},
		{"One\n a '''b'''\n \n   c\nTwo", "text 1-1 One; code 2-4 a b\n\n  c; text 5-5 Two"},
		{"<ol>\n  <li>One</li>\n</ol>", "text 1-3 One"},
		{
			"{| class=x\n|+ Sizes\n! A !! B\n|-\n| align=left | [[a|One]] || <nowiki>||</nowiki>\n|-\n| Two<ref>a|b</ref>\n|\n* x\n* y\n|}\nEnd",
			"text 2-2 Sizes; text 3-3 A | B; text 5-5 One | ||; text 7-10 Two | x y; text 7-7 a|b; text 12-12 End",
		},
		{"{|\n| One\n== Two ==", "text 2-2 One; heading 3-3 Two"},
		{"{{Infobox\n| name = a\n}}\n\n{{Note|One ''two''|icon=x}} a{{!}}b {{f(x)}}", "text 5-5 One two a|b {{f(x)}}"},
	} {
		if got := listing(FormatOf("a.mediawiki"), c.source); got != c.want {
			t.Errorf("%q:\n got %q\nwant %q", c.source, got, c.want)
		}
	}
}

func TestWordingsOfMediaWiki(t *testing.T) {
	for source, want := range map[string]string{
		"''a'' '''b''' '''''c''''' it's ''open":          "a b c it's open",
		"Let ''P''' be ''Q'' and ''''R'''":               "Let P' be Q and 'R",
		"[[Page]]s, [[a#b|the ''label'']], [[1], [2]]":   "Pages, the label, [[1], [2]]",
		"[https://a.org one\ntwo] [https://b.org] [3]":   "one two https://b.org [3]",
		"[[https://a.org|one]] [[https://a.org two]]":    "one two",
		"a [[File:b.png|thumb|A [[c]]]][[Category:D]]":   "a A c",
		"<code>a</code><br>b<sub>1</sub> <Name> <a b=c>": "a b1 <Name>",
		"<nowiki>''a'' [[b]]</nowiki> <math>x^2</math>":  "''a'' [[b]] x^2",
		"a&nbsp;&ge; &#8212; b&copy=1 \\* `c` *d*":       "a ≥ — b&copy=1 \\* `c` *d*",
	} {
		if got := FormatOf("a.mediawiki").Parse([]byte(source)).Text; got != want {
			t.Errorf("%q:\n got %q\nwant %q", source, got, want)
		}
	}
}

func TestAConvertedPageKeepsItsWordings(t *testing.T) {
	wiki := "<pre>\n  Title: Kettle <k>\n</pre>\n==Boiling==\nIt '''boils'''<ref>At [https://a.org sea level].</ref> in " +
		"<code>t</code> &lt; 3.\n# Fill.\n## Wait.\n\n kettle on\n{|\n! A !! B\n|-\n| 1 || ''two''\n|}\n"
	markdown := "<pre>\n  Title: Kettle <k>\n</pre>\n\n## Boiling\n\nIt **boils**[^1] in\n`t` < 3.\n\n[^1]: At [sea level](https://a.org).\n\n" +
		"1. Fill.\n   1. Wait.\n\n```\nkettle on\n```\n\n| A | B |\n|---|---|\n| 1 | *two* |\n"
	a, b := FormatOf("a.mediawiki").Parse([]byte(wiki)), FormatOf("a.md").Parse([]byte(markdown))
	same := func(a, b Block) bool { return a.Kind == b.Kind && a.Level == b.Level && a.Text == b.Text }
	if len(a.Blocks) != 9 || !slices.EqualFunc(a.Blocks, b.Blocks, same) {
		t.Errorf("MediaWiki gives %+v\nMarkdown gives %+v", a.Blocks, b.Blocks)
	}
}

func TestCodeKnowsItsLanguageAndItsFences(t *testing.T) {
	for _, c := range []struct{ path, source, want string }{
		{"a.md", "> ```hcl{2} title=a\n> a\n> ```\n\n~~~ {.go}\nb", "code:hcl 1-3 a; code:go 5-6 b"},
		{"a.md", "One\n\n    a *b*\n\n      c\n\nTwo", "text 1-1 One; code 3-5 a *b*\n\n  c; text 7-7 Two"},
		{"a.mdx", "One\n\n    a *b*", "text 1-1 One; text 3-3 a b"},
		{"a.md", "<pre><code>a &lt; b\n</code></pre>", "code 1-2 a < b"},
		{"a.adoc", "[source,ruby]\n----\na\n----\n\n////\nhidden\n////", "code:ruby 2-4 a"},
	} {
		if got := listing(FormatOf(c.path), c.source); got != c.want {
			t.Errorf("%s %q:\n got %q\nwant %q", c.path, c.source, got, c.want)
		}
	}
}

func TestAnyTextIsSplitAtBlankLines(t *testing.T) {
	const want = "text 2-3 # One *two* - three; text 5-5 [four]"
	if got := listing(AnyText, "\n# One *two*\n- three\n \n[four]"); got != want {
		t.Errorf("got %q", got)
	}
}
