package excerpt

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	emoji "github.com/yuin/goldmark-emoji"
	"github.com/yuin/goldmark/extension"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"letopis/internal/testkit/storytest"
	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

func TestRealComments(t *testing.T) {
	var bodies []string
	for _, thread := range storytest.Bips(t, 100) {
		for _, c := range thread.Comments {
			bodies = append(bodies, c.Body)
		}
	}
	t.Run("keep their words, order and structure", func(t *testing.T) { checkAgainstGoldmark(t, bodies) })
	t.Run("have the properties of any comment", func(t *testing.T) { checkProperties(t, bodies) })
	t.Run("seldom need context", func(t *testing.T) { measureContext(t, bodies) })
}

// checkAgainstGoldmark compares each comment with what a plain Markdown renderer makes of it.
func checkAgainstGoldmark(t *testing.T, bodies []string) {
	plain := goldmark.New(goldmark.WithRendererOptions(markdownhtml.WithUnsafe()),
		goldmark.WithExtensions(extension.GFM, extension.Footnote, emoji.New(emoji.WithRenderingMethod(emoji.Unicode))))
	pseudoTag := regexp.MustCompile(`</?[A-Za-z][^<>]*>`)
	for _, body := range bodies {
		var page bytes.Buffer
		if err := plain.Convert([]byte(body), &page); err != nil {
			t.Fatal(err)
		}
		d := document.ParseComment(body, threadURL)
		want, got := placedWords(t, page.String()), placedWords(t, string(d.View().HTML(document.Labels{})))
		// A card shows what GitHub hides as a tag, and sets apart the tail of a reply by e-mail.
		hasMore, isMail := pseudoTag.MatchString(d.Text), strings.Contains(body, "wrote:")
		for _, w := range got {
			if len(want) > 0 && (w == want[0] || isMail && w == "blockquote "+want[0]) {
				want = want[1:]
			} else if !hasMore {
				t.Fatalf("%q shows %q in the place of %q", body, w, want[:min(1, len(want))])
			}
		}
		if len(want) > 0 {
			t.Fatalf("%q lacks %q", body, want[0])
		}
	}
	t.Log(len(bodies), "comments")
}

// placedWords lists the words of a page, each after the names of the elements that give it its structure.
func placedWords(t *testing.T, page string) (words []string) {
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	var read func(n *html.Node, place string)
	read = func(n *html.Node, place string) {
		switch {
		case n.Type == html.TextNode:
			for _, w := range strings.FieldsFunc(n.Data, func(r rune) bool { return !word.IsLetter(r) }) {
				words = append(words, place+w)
			}
		case slices.Contains(n.Attr, html.Attribute{Key: "class", Val: "picture"}):
			return
		case slices.Contains(strings.Fields("blockquote ul ol li pre table th td del"), n.Data):
			place += n.Data + " "
		}
		for child := range n.ChildNodes() {
			read(child, place)
		}
	}
	read(root, "")
	return words
}

// measureContext logs the figures of docs/figures.md, and holds that most whole sentences are shown alone.
func measureContext(t *testing.T, bodies []string) {
	const tries = 400
	r := rand.New(rand.NewPCG(7, 8))
	for _, kind := range []struct {
		name string
		// pick chooses the words to paste from the sentences of a comment's own prose.
		pick func(sentences []string) string
		most int
	}{
		{"one to three whole sentences", func(s []string) string {
			first := r.IntN(len(s))
			return strings.Join(s[first:min(len(s), first+1+r.IntN(3))], " ")
		}, tries / 4},
		{"two whole sentences with a cut between", func(s []string) string {
			first := r.IntN(len(s))
			if first+2 >= len(s) {
				return ""
			}
			return s[first] + " […] " + s[first+2+r.IntN(len(s)-first-2)]
		}, tries / 2},
		{"5 to 25 words cut blindly", func(s []string) string {
			words := strings.Fields(strings.Join(s, " "))
			first := r.IntN(len(words))
			return strings.Join(words[first:min(len(words), first+5+r.IntN(21))], " ")
		}, tries},
	} {
		var added []int
		for tried := 0; tried < tries; {
			source := NewComment(bodies[r.IntN(len(bodies))], threadURL)
			sentences := ownSentences(source.Document())
			if len(sentences) < 2 {
				continue
			}
			pasted := kind.pick(sentences)
			q, err := Pasted(pasted)
			if err != nil || word.Count(pasted) < 5 {
				continue
			}
			if e, err := Locate(q, []*Source{source}); err == nil && !e.Whole {
				if tried++; e.NeedsContext() {
					added = append(added, contextWords(e))
				}
			}
		}
		slices.Sort(added)
		t.Logf("%s: %d of %d have context, of %d words at the median and %d at most",
			kind.name, len(added), tries, added[len(added)/2], added[len(added)-1])
		if len(added) > kind.most {
			t.Errorf("%s: more than %d have context", kind.name, kind.most)
		}
	}
}

func ownSentences(d *document.Document) (sentences []string) {
	for _, b := range d.Paragraphs() {
		if !b.Quoted && (b.Kind == document.Text || b.Kind == document.Item) {
			sentences = append(sentences, Sentences(b.Text)...)
		}
	}
	return sentences
}

func contextWords(e *Excerpt) (count int) {
	for _, r := range e.context() {
		count += word.Count(e.doc.Text[r.Start:r.End])
	}
	return count
}
