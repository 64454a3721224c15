package cite

import (
	"fmt"
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
)

// readPart reads the words with which a revision asks for a part of its wording, as a quote
// would. It returns nil for the whole. A blockquote in the body is the writer's rendering,
// unless check=yes makes it pasted words.
func readPart(r *reader) *quoteRequest {
	d := *r.Directive
	if r.choice("check", "yes") == "" {
		d.Pasted = ""
	}
	part := &quoteRequest{Directive: &d, filter: filter{nth: r.nth()}, wordsPos: d.Pos}
	r.choice("cut", "ok")
	if part.readWords(r); len(part.words) > 0 {
		return part
	}
	given := func(key string) bool { return d.Args.Value(key) != "" }
	if keys := []string{"check", "nth", "cut"}; slices.ContainsFunc(keys, given) {
		key := keys[slices.IndexFunc(keys, given)]
		r.problems.Fail(at(&d, key), key+"= is for a part of the wording, but no words are given",
			"add from= and to=, or check=yes and the words as a blockquote")
	}
	return nil
}

// text is the wording as a document to quote from.
func (w *Wording) text() *excerpt.Source {
	return excerpt.NewSource(func() *document.Document {
		text := document.Literal(w.Text)
		if w.IsCode() {
			text.Blocks[0].Kind = document.Code
		}
		return text
	})
}

// fits reports whether a wording has the part that the request asks for, if it asks for one.
func (req *revisionRequest) fits(w *Wording) bool {
	if req.part == nil || w == nil {
		return true
	}
	_, miss := req.part.choose(w.text(), document.Range{}, archive.Pin{})
	return miss == nil
}

// quotePart finds the part in the card's wording. It returns false, having reported why, if it is not there.
func (c *checker) quotePart(r *Revision, part *quoteRequest) bool {
	text := r.Wording.text()
	found, miss := part.choose(text, document.Range{}, archive.Pin{})
	if miss != nil {
		where := fmt.Sprintf("wording %d of paragraph %q", r.Wording.Number, r.Paragraph.Name)
		next := ""
		for _, other := range r.Paragraph.Wordings {
			if len(excerpt.LocateAll(part.query, []*excerpt.Source{other.text()})) > 0 {
				next = fmt.Sprintf("the words are in wording %d: commit=%s", other.Number, other.Step.ShortCommit())
			}
		}
		c.problems.Add(part.explainMissIn(where, &miss.Miss, []*excerpt.Source{text}, next))
		return false
	}
	var unmatched []string
	r.Excerpt = found
	r.View, unmatched = found.View(marks(part.Directive)...)
	c.failMarks(part.Directive, unmatched, "the quoted words", "they are:\n"+found.Text())
	c.checkCuts(part, found)
	return true
}
