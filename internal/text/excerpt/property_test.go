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

	"letopis/internal/testkit"
	"letopis/internal/text/document"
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
	parts := strings.Split("kettle |boils |Чайник |не |don't |re-try |安全|3.14 |a_b |. |, |? |\"|(|) |-- |... |**|*|`|~~|:+1: |\n|\r\n\r\n|\n> |\n- |\n1. |"+
		"\n```\n|\n# |<b>|</b>|<MIME>|<details>|<!--|-->|<li>|<table><td>|![x](a.png) |[y](b) |"+threadURL+" |&amp;|\nOn 3 May 2021, A wrote:\n", "|")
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
			if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) || cutMark.MatchString(text) {
				continue
			}
			tried++
			q, err := Pasted(text)
			found := LocateAll(q, comments)
			if err != nil || found == nil {
				t.Fatalf("%q is not found in %q: %v", text, body, err)
			}
			checkExcerpt(t, found[0])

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
	c := NewComment(body, threadURL)
	shown := checkHTML(t, string(document.CommentHTML(body, threadURL)))
	if squeeze(shown) != squeeze(c.Document().Text) {
		t.Fatalf("%q shows %q but has the text %q", body, shown, c.Document().Text)
	}
	for _, e := range LocateAll(Query{}, []*Source{c}) {
		checkExcerpt(t, e)
	}
}

// checkExcerpt holds that an excerpt with its cuts open is the source's text.
func checkExcerpt(t *testing.T, e *Excerpt) {
	t.Helper()
	blocks, _ := e.Blocks("kettle", "the")
	shown := ""
	for _, b := range blocks {
		for _, run := range b.Runs {
			shown += checkHTML(t, string(run.HTML))
		}
	}
	if want := e.lead + e.doc.Text[e.extent().Start:e.extent().End] + e.trail; squeeze(shown) != squeeze(want) {
		t.Fatalf("the excerpt shows %q, want %q", shown, want)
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

// squeeze drops white space, and the bars that part a table's cells.
func squeeze(s string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(s, "|", "")), "")
}

var harmlessTags = strings.Fields(`p div span br hr blockquote pre details summary ul ol li dl dt dd
	table caption thead tbody tfoot tr th td a q em strong code del ins sub sup mark`)

// checkHTML returns the text of markup that has only harmless tags.
func checkHTML(t *testing.T, markup string) string {
	t.Helper()
	text := ""
	for z := html.NewTokenizer(strings.NewReader(markup)); z.Next() != html.ErrorToken; {
		token := z.Token()
		if token.Type == html.TextToken {
			text += token.Data
			continue
		}
		if !slices.Contains(harmlessTags, token.Data) {
			t.Fatalf("%s in %s", token, markup)
		}
		for _, a := range token.Attr {
			scheme, _, _ := strings.Cut(a.Val, ":")
			if !slices.Contains(strings.Fields("href rel class tabindex start colspan rowspan align"), a.Key) ||
				a.Key == "href" && !slices.Contains([]string{"http", "https", "mailto"}, scheme) {
				t.Fatalf("%s in %s", token, markup)
			}
		}
	}
	return text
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
