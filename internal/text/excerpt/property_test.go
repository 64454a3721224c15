package excerpt

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"letopis/internal/testkit"
	"letopis/internal/text/document"
	"letopis/internal/text/harmless"
)

// recordedBodies returns the text of everything said in the recorded threads.
func recordedBodies(t testing.TB) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(testkit.Shared(t, "github/threads"), "*", "*", "*.json"))
	if err != nil || files == nil {
		t.Fatalf("no threads: %v", err)
	}
	type post struct{ Body string }
	var bodies []string
	for _, file := range files {
		var thread struct {
			Issue             post
			Comments, Reviews []post
			ReviewComments    []post `json:"review_comments"`
		}
		data, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(data, &thread)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range slices.Concat([]post{thread.Issue}, thread.Comments, thread.Reviews, thread.ReviewComments) {
			if p.Body != "" {
				bodies = append(bodies, p.Body)
			}
		}
	}
	return bodies
}

// madeUpBodies returns seeded jumbles of words and markup.
func madeUpBodies(n int) []string {
	parts := strings.Split("kettle |boils |Чайник |не |don't |re-try |安全|3.14 |a_b |. |, |? |\"|(|) |-- |... |"+
		"**|*|`|~~|:+1: |\n|\r\n\r\n|\n> |\n- |\n1. |"+
		"\n```\n|\n# |<b>|</b>|<MIME>|<u>|</u>|«|»|:\n|<td>|<tr>|\n***\n|<details>|"+
		"<!--|-->|<li>|<table><td>|![x](a.png) |[y](b) |"+threadURL+" |&amp;|\nOn 3 May 2021, A wrote:\n", "|")
	r := rand.New(rand.NewPCG(3, 4))
	bodies := make([]string, n)
	for i := range bodies {
		for range 1 + r.IntN(40) {
			bodies[i] += parts[r.IntN(len(parts))]
		}
	}
	return bodies
}

func TestPropertiesOfRecordedComments(t *testing.T) { checkProperties(t, recordedBodies(t)) }

func TestPropertiesOfMadeUpComments(t *testing.T) { checkProperties(t, madeUpBodies(600)) }

func checkProperties(t *testing.T, bodies []string) {
	r := rand.New(rand.NewPCG(5, 6))
	tried := 0
	for _, body := range bodies {
		comments := commentsOf(body)
		checkComment(t, body)
		words := strings.Fields(comments[0].Document().PlainText())
		for range min(len(words), 4) {
			start := r.IntN(len(words))
			run := slices.Clone(words[start:min(len(words), start+1+r.IntN(25))])
			text := strings.Join(run, " ")
			hasWord := strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
			if !hasWord || cutMark.MatchString(text) {
				continue
			}
			tried++
			q, err := Pasted(text)
			found := LocateAll(q, comments)
			if err != nil || found == nil {
				t.Fatalf("%q is not found in %q: %v", text, body, err)
			}
			checkExcerpt(t, found[0])
			if later := start + len(run) + 1 + r.IntN(30); later < len(words) {
				q, _ := Pasted(text + " […] " + words[later])
				for _, e := range LocateAll(q, comments) {
					checkExcerpt(t, e)
				}
			}

			// Only a run of plain words is sure to have no markup that hides a change.
			i := r.IntN(len(run))
			if strings.ContainsAny(text, "<[`") || strings.ContainsFunc(run[i], func(r rune) bool { return !unicode.IsLetter(r) }) {
				continue
			}
			run[i] = []string{"qz" + run[i], run[i] + "qz", run[i] + "'qz", "qz"}[r.IntN(4)]
			if changed, _ := Pasted(strings.Join(run, " ")); LocateAll(changed, comments) != nil {
				t.Fatalf("%q is found in %q", run, body)
			}
		}
	}
	if tried < len(bodies) {
		t.Errorf("only %d runs were tried in %d comments", tried, len(bodies))
	}
}

// checkComment holds that the HTML is harmless and shows the text that a
// quotation is checked against.
func checkComment(t *testing.T, body string) {
	t.Helper()
	for _, e := range LocateAll(Query{}, commentsOf(body)) {
		checkExcerpt(t, e)
	}
}

// checkExcerpt holds that an excerpt with its cuts open is a stretch of the whole
// comment: the same characters, each within the same elements.
func checkExcerpt(t *testing.T, e *Excerpt) {
	t.Helper()
	d := e.doc
	view, _ := e.View("kettle", "the")
	shown := document.Merged(slices.Concat(view.Words, view.Context))
	visible := func(r document.Range) (text string) {
		for _, part := range without([]document.Range{r}, d.Markup()) {
			text += d.Text[part.Start:part.End]
		}
		return squeeze(harmless.Text(text))
	}
	wholeText, wholePlaces := checkHTML(t, string(d.View().HTML(document.Labels{})))
	text, places := checkHTML(t, string(view.HTML(document.Labels{})))
	if want := visible(between(shown[0].Start, shown[len(shown)-1].End)); text != want || wholeText != visible(d.Whole()) {
		t.Fatalf("%q shows %q, and in its excerpt %q for %q", d.Text, wholeText, text, want)
	}
	skipped := len(visible(between(0, shown[0].Start)))
	for i, place := range places {
		if want := wholePlaces[skipped+i]; place != want {
			t.Fatalf("%q of %q is in %q, but in the whole comment in %q", text[i:], d.Text, place, want)
		}
	}
	if strings.ContainsAny(e.Fragment(), " \"<#&-") {
		t.Fatalf("the fragment %q is not escaped", e.Fragment())
	}
	for _, word := range e.Negations() {
		if !strings.Contains(e.doc.Text, word) {
			t.Fatalf("the negation %q is not in %q", word, e.doc.Text)
		}
	}
}

// squeeze drops white space, the bars that part a table's cells, and the brackets around a picture's name.
func squeeze(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("|[]", r) }), "")
}

// structuralTags say what words are and whose, and the other harmless tags only how they look.
var (
	structuralTags = strings.Fields("blockquote pre ul ol li dl dt dd caption th a q em strong code del ins sub sup")
	otherTags      = strings.Fields("p div span br hr details summary table tbody tr td mark small u")
)

// checkHTML reads markup as a browser does, and holds that it has only harmless tags.
// It returns the squeezed text, and for each byte of that the structural tags around it.
func checkHTML(t *testing.T, markup string) (text string, places []string) {
	t.Helper()
	nodes, err := html.ParseFragment(strings.NewReader(markup),
		&html.Node{Type: html.ElementNode, DataAtom: atom.Div, Data: "div"})
	if err != nil || len(nodes) != 1 {
		t.Fatalf("%s is not one element: %v", markup, err)
	}
	var read func(n *html.Node, place string)
	read = func(n *html.Node, place string) {
		switch {
		case n.Type == html.TextNode:
			words := squeeze(n.Data)
			text, places = text+words, append(places, slices.Repeat([]string{place}, len(words))...)
		case n.Data == "summary":
			return
		case slices.Contains(structuralTags, n.Data):
			place += " " + n.Data
		case !slices.Contains(otherTags, n.Data):
			t.Fatalf("<%s> in %s", n.Data, markup)
		}
		for _, a := range n.Attr {
			scheme, _, _ := strings.Cut(a.Val, ":")
			if !slices.Contains(strings.Fields("href rel class tabindex start colspan rowspan align"), a.Key) ||
				a.Key == "href" && !slices.Contains([]string{"http", "https", "mailto"}, scheme) {
				t.Fatalf("%s=%q in %s", a.Key, a.Val, markup)
			}
		}
		for child := range n.ChildNodes() {
			read(child, place)
		}
	}
	read(nodes[0], "")
	return text, places
}

func FuzzLocate(f *testing.F) {
	for _, body := range madeUpBodies(30) {
		f.Add(body, "kettle […] boils", "не")
	}
	f.Fuzz(func(t *testing.T, body, from, to string) {
		comments := commentsOf(body)
		checkComment(t, body)
		pasted, _ := Pasted(from)
		between, _ := Between([]Pair{{from, to}})
		for _, q := range []Query{pasted, between} {
			if e, err := Locate(q, comments); err == nil {
				checkExcerpt(t, e)
			}
		}
	})
}

func BenchmarkTwoHundredQuotesInFiveThousandComments(b *testing.B) {
	recorded := recordedBodies(b)
	bodies := make([]string, 5000)
	for i := range bodies {
		bodies[i] = fmt.Sprintf("I think that point %d is the one.\n\n%s\n\nThat is all.", i, recorded[i%len(recorded)])
	}
	for b.Loop() {
		comments := commentsOf(bodies...)
		for i := 0; i < len(bodies); i += len(bodies) / 200 {
			if _, err := Locate(queryOf(b, fmt.Sprintf("I think that point %d is>>the one", i)), comments); err != nil {
				b.Fatal(err)
			}
		}
	}
}
