package document

import (
	"fmt"
	"html/template"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"letopis/internal/testkit"
)

// renderedFile puts an element around each piece, as a manual's page does.
func renderedFile(name, content string) (string, *Rendering) {
	r := FormatOf(name).Render([]byte(content), Surroundings{
		Link: (*url.URL).String, Taken: []string{"taken"},
		Code: func(_, text string) template.HTML { return template.HTML(template.HTMLEscapeString(text)) },
	})
	var b strings.Builder
	for _, p := range r.Pieces {
		tag := "section"
		if p.Row {
			tag = "tr"
		}
		fmt.Fprintf(&b, "%s<%s>%s</%[2]s>\n", p.Before, tag, p.HTML)
	}
	return b.String() + string(r.After) + "\n", r
}

func TestWholeFiles(t *testing.T) {
	for _, name := range []string{"page.mdx", "page.mediawiki", "page.rst"} {
		content, err := os.ReadFile(filepath.Join("testdata", "render", name))
		if err != nil {
			t.Fatal(err)
		}
		got, _ := renderedFile(name, string(content))
		testkit.Golden(t, "render/"+name+".html", got)
	}
}

// oddMarkup is scraps of several formats, and of what a hostile writer would try in them.
var oddMarkup = []string{
	"word ", "слово ", "\n", "\n\n", "\n\n", "\n# ", "\n== ", " ==\n", "\n* ", "\n1. ", "\n> ", "\n: ", "\n; ", "\n    ", "\n```\n", "`", "**", "''",
	"\n| a | b |\n|-|-|\n| ", "\n{|\n", "\n|-\n| ", "\n|}\n", `| colspan="2" onclick="x" |`, "[^1]", "\n[^1]: ", "<ref>", "</ref>", "<references/>",
	"\n:::tip <b>\n", "\n:::\n", "\n<Note title=\"<script>\">\n", "\n</Note>\n", "\n~> ", "\n> [!NOTE]\n> ", "<pre>", "</pre>", "<table><tr><td>", "</td>",
	"</div>", "</section>", "</li>", "</p>", "<!--", "-->", "<script>x</script>", "<style>", "<svg onload=x>", "<iframe src=//a.example>",
	"<img src=//a.example/x onerror=x>", "![x](//a.example/x.png)", "[[File:x.png]]", "[x](javascript:x)", "[javascript:x x]", "`x <javascript:x>`_",
	`<a href=" jav&#x09;ascript:x">`, "<a href=data:text/html,x>", `<a name='"><script>'>`, `<p id="taken" style="position:fixed" class="life">`,
	"<form><input>", "<base href=//a.example>", " {#taken}\n", "\u202e", "\x1b", "&#x202e;",
}

func TestAnyMarkupGivesEachBlockOnceAndNothingThatActs(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 1))
	for range 400 {
		content := ""
		for range 1 + random.IntN(14) {
			content += oddMarkup[random.IntN(len(oddMarkup))]
		}
		for _, name := range []string{"a.md", "a.mdx", "a.mediawiki", "a.rst", "a.adoc"} {
			page, r := renderedFile(name, content)
			indexes := map[int]bool{}
			for _, p := range r.Pieces {
				indexes[p.Index] = true
			}
			if blocks := len(FormatOf(name).Parse([]byte(content)).Blocks); len(indexes) != blocks || len(r.Pieces) != blocks {
				t.Fatalf("%s, %q: %d pieces for %d blocks", name, content, len(r.Pieces), blocks)
			}
			if fault := faultIn(page); fault != "" {
				t.Fatalf("%s, %q: %s in\n%s", name, content, fault, page)
			}
		}
	}
}

// faultIn finds what could run, load, restyle the page, or leave its own element.
func faultIn(page string) string {
	if strings.ContainsAny(page, "\u202e\x1b") {
		return "a control character"
	}
	var open []string
	ids := map[string]bool{"taken": true}
	for z := html.NewTokenizer(strings.NewReader(page)); z.Next() != html.ErrorToken; {
		tag := z.Token()
		switch {
		case tag.Type == html.TextToken:
		case slices.Contains([]string{"script", "style", "svg", "iframe", "img", "form", "input", "base"}, tag.Data):
			return "the element " + tag.Data
		case tag.Type == html.StartTagToken && tag.Data != "hr":
			open = append(open, tag.Data)
		case tag.Type == html.EndTagToken:
			if len(open) == 0 || open[len(open)-1] != tag.Data {
				return "a stray end of " + tag.Data
			}
			open = open[:len(open)-1]
		}
		for _, a := range tag.Attr {
			address, err := url.Parse(a.Val)
			isWeb := err == nil && slices.Contains([]string{"", "http", "https"}, address.Scheme)
			if strings.HasPrefix(a.Key, "on") || a.Key == "style" || a.Key == "src" || a.Val == "life" || a.Key == "href" && !isWeb || a.Key == "id" && ids[a.Val] {
				return "the attribute " + a.Key + "=" + a.Val
			}
			ids[a.Val] = ids[a.Val] || a.Key == "id"
		}
	}
	if len(open) > 0 {
		return "an open " + open[0]
	}
	return ""
}
