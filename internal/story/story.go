// Package story lays a page's citations out in time: it makes a card of each, and
// for a story the chapters, the facts and the map. What is true of a citation is
// decided by package cite. The types here are the data that templates see. They have
// no words of any language, and their only HTML is what document and highlight write.
package story

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// Directives names the directives that have cards.
var Directives = cite.Directives

// A Timeline is a page with its sources looked up.
type Timeline struct {
	// Cards are in the order of the file. A directive with an error has none.
	Cards []*Card
	// Anchors holds the ids that the cards add to the page.
	Anchors []string
	// Missing lists the sources that are not fetched yet.
	Missing []cite.Use
	// Checked is the day on which the stalest of the sources was last checked,
	// or zero.
	Checked time.Time
	// ByWriting says that the archive lacks the landings of some paragraph, so that the
	// page goes by the days on which its wordings were written.
	ByWriting bool

	// The rest is set only on a page of kind story. Opening is what stands
	// before the first chapter.
	Opening  page.Body
	Chapters []*Chapter
	Facts    Facts
	// Map is nil when nothing on the page has both a source and a date.
	Map *Map
}

// A Card is what one directive shows. One of its last four fields is set.
type Card struct {
	// ID is its anchor. It is made from the arguments, so it survives edits to
	// the prose and is the same in a translation.
	ID        string
	Directive *page.Directive
	// When is zero for a history, and where neither source nor writer says.
	When Moment

	told *told

	Quote    *Quote
	Revision *Revision
	Event    *Event
	History  *History
}

// thread returns the thread that the card is about, or nil.
func (c *Card) thread() *cite.Thread {
	switch {
	case c.Quote != nil:
		return c.Quote.Thread
	case c.Event != nil:
		return c.Event.Thread
	}
	return nil
}

// A builder carries one page through Build.
type builder struct {
	page     *page.Page
	cited    *cite.Result
	anchors  map[string]bool
	titles   titles
	told     *told
	timeline Timeline
	problems diag.List
}

// Build checks a page of any kind against the archive, and lays it out. The Timeline
// is never nil, and holds whatever was free of errors.
func Build(p *page.Page, a *archive.Archive) (*Timeline, diag.List) {
	cited, problems := cite.Check(p, a)
	b := &builder{page: p, cited: cited, anchors: map[string]bool{}, problems: problems}
	b.timeline.Missing, b.timeline.Checked = cited.Missing, cited.Checked
	b.timeline.ByWriting = slices.ContainsFunc(cited.Paragraphs, (*cite.Paragraph).ByWriting)
	for _, id := range p.Anchors {
		b.anchors[id] = true
	}
	b.nameCommitters()
	for _, citation := range cited.Citations {
		card := b.card(citation)
		card.Directive, card.ID = citation.Directive, b.anchor(card.ID)
		b.timeline.Cards = append(b.timeline.Cards, card)
	}
	b.linkWordings()
	b.gatherTold()
	if p.Kind == page.Story {
		b.divideIntoChapters()
		b.titles = b.laneTitles()
		b.timeline.Facts = b.facts()
		b.timeline.Map = b.drawMap()
	}
	return &b.timeline, b.problems
}

func (b *builder) card(c *cite.Citation) *Card {
	switch {
	case c.Quote != nil:
		return b.quote(c)
	case c.Revision != nil:
		return b.revision(c)
	case c.Event != nil && c.Event.Thread != nil:
		return b.threadEvent(c)
	case c.Event != nil:
		return paragraphEvent(c)
	}
	return history(c.History)
}

// anchor claims an id, numbering it if the page already has one like it.
func (b *builder) anchor(wanted string) string {
	wanted = strings.Join(strings.Fields(wanted), "-")
	id := wanted
	for n := 2; b.anchors[id]; n++ {
		id = fmt.Sprintf("%s-%d", wanted, n)
	}
	b.anchors[id], b.timeline.Anchors = true, append(b.timeline.Anchors, id)
	return id
}

// translates reports whether the writer's rendering is shown beside an original
// in the given language. Beside one in the page's own it would only repeat it.
func (b *builder) translates(rendering page.Body, original string) bool {
	pageLang, _, _ := strings.Cut(b.page.Lang, "-")
	original, _, _ = strings.Cut(original, "-")
	return !rendering.Blank() && !strings.EqualFold(original, pageLang)
}

// Retold reports whether any card rests on the writer's word alone for want of
// its source.
func (t *Timeline) Retold() bool {
	return slices.ContainsFunc(t.Cards, func(c *Card) bool {
		return c.Quote != nil && !c.Quote.Checked() && c.Quote.Standing != cite.Elsewhere ||
			c.Revision != nil && c.Revision.Wording == nil ||
			c.Event != nil && !c.Event.Checked ||
			c.History != nil && !c.History.Paragraph.Fetched()
	})
}

// Annotated reports whether a card with a tick also has a name, a role or a label that
// rests on the writer's word.
func (t *Timeline) Annotated() bool {
	annotated := func(p Person) bool { return p.WritersName || p.Role != "" }
	renamed := func(s *cite.Step) bool { return s != nil && s.GitAuthor != "" }
	return slices.ContainsFunc(t.Cards, func(c *Card) bool {
		switch {
		case c.Quote != nil:
			return c.Quote.Checked() && annotated(c.Quote.Author)
		case c.Event != nil:
			return c.Event.Checked && (annotated(c.Event.Actor) || renamed(c.Event.Commit))
		case c.Revision != nil:
			return c.Revision.Wording != nil && renamed(c.Revision.Wording.Step)
		}
		return slices.ContainsFunc(c.History.Paragraph.Wordings, func(w *cite.Wording) bool {
			return w.Label != "" || renamed(w.Step)
		})
	})
}

// Translated reports whether any card has both an original and a translation.
func (t *Timeline) Translated() bool {
	return slices.ContainsFunc(t.Cards, func(c *Card) bool {
		return c.Quote != nil && c.Quote.Translated || c.Revision != nil && c.Revision.Translated
	})
}

// Text returns the fetched words that the cards show, for the search index, by
// the heading that they stand under; nil is the top of the page.
func (t *Timeline) Text(headings []*page.Heading) map[*page.Heading]string {
	texts := map[*page.Heading]string{}
	for _, card := range t.Cards {
		var under *page.Heading
		for _, h := range headings {
			if h.Pos.Line < card.Directive.Pos.Line {
				under = h
			}
		}
		if words := card.words(); len(words) > 0 {
			texts[under] += strings.Join(words, "\n") + "\n"
		}
	}
	return texts
}

// Unshown returns the parts of a card's body that it does not show: pasted words give way
// to the source's own, and so does a retelling in the source's language.
func (c *Card) Unshown() []string {
	var parts []string
	q, r := c.Quote, c.Revision
	if q != nil && (q.Checked() || q.View == nil) {
		parts = append(parts, c.Directive.Pasted)
	}
	if q != nil && (q.Checked() || q.View != nil) && !q.Translated || r != nil && r.Wording != nil && !r.Translated {
		parts = append(parts, c.Directive.Text)
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

func (c *Card) words() []string {
	var words []string
	switch {
	case c.Quote != nil && c.Quote.Checked():
		words = append(words, c.Quote.Author.Name, c.Quote.Text())
	case c.Revision != nil && c.Revision.Wording != nil:
		words = append(words, c.Revision.Wording.Text)
	case c.History != nil:
		for _, w := range c.History.Paragraph.Wordings {
			words = append(words, w.Text)
		}
	}
	return words
}
