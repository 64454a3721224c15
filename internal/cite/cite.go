// Package cite checks what a page cites against the archive, and pins it. Every
// tick on a card is decided here. How a card looks is the job of package story.
//
// A citation is a quote, revision, event or history directive. Each goes through
// the same steps:
//
//  1. Its arguments are read into a request, which needs no archive.
//  2. Its source is looked up, once for the page: a Thread, a Paragraph or a work. A source
//     that the archive lacks is no error. The citation then rests on the writer's
//     word, and Result.Missing names the source.
//  3. The request is looked for in the source. It must fit exactly one thing there,
//     or else the error says what it could have meant.
//
// A quote or a revision that has a pin in the lock skips the search of step 3: it shows
// the words that were pinned, whatever the source says by now. Its Standing tells what
// has happened to them.
//
// Check does all this for a build. Fetch asks what to download with Sources and
// Logins, and makes the next lock with States, Pin, Repin and Prune. Nothing here
// writes a file.
package cite

import (
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
)

// Directives names the directives that cite a source.
var Directives = []string{"quote", "revision", "event", "history"}

// A Result is what a page's citations came to. It belongs to the caller, except
// for the values of package archive that it points to, which are shared.
type Result struct {
	// Citations are in the order of the file. A directive whose source or words
	// cannot be made out has none.
	Citations []*Citation
	// Threads are in the order in which the page first names them, and Paragraphs
	// in the order of the front matter.
	Threads    []*Thread
	Paragraphs []*Paragraph
	// People is the page's people, with each entry under its person's present login.
	People map[string]page.Person
	// Missing lists the sources that are not fetched yet.
	Missing []Use
	// Checked is the day on which the stalest of the sources was last checked,
	// or zero.
	Checked time.Time
}

// A Use is a whole source, and the place where a page first names it.
type Use struct {
	Pos    diag.Pos
	Source source.Ref
}

// A Citation is what one directive came to. One of its last four fields is set.
type Citation struct {
	Directive *page.Directive
	// Login and On are the writer's @login and on=, or zero.
	Login string
	On    time.Time

	Quote    *Quote
	Revision *Revision
	Event    *Event
	// History is the paragraph of a history directive.
	History *Paragraph
}

// Check looks up everything that a page of any kind cites or expects. The Result
// is never nil, and holds whatever could be made out.
func Check(p *page.Page, a *archive.Archive) (*Result, diag.List) {
	c := newChecker(p, a)
	for _, d := range p.Directives {
		if citation := c.check(d); citation != nil {
			citation.Directive = d
			c.result.Citations = append(c.result.Citations, citation)
		}
	}
	c.checkExpectations()
	c.checkServers()
	c.result.People = c.people()
	return &c.result, c.problems
}

// A checker carries one page through Check.
type checker struct {
	page     *page.Page
	archive  *archive.Archive
	works    []*work
	result   Result
	problems diag.List
}

func newChecker(p *page.Page, a *archive.Archive) *checker {
	c := &checker{page: p, archive: a}
	for _, named := range p.Paragraphs {
		c.result.Paragraphs = append(c.result.Paragraphs, c.loadParagraph(named))
	}
	return c
}

func (c *checker) check(d *page.Directive) *Citation {
	switch d.Name {
	case "quote":
		return c.quote(d)
	case "revision":
		return c.revision(d)
	case "event":
		return c.event(d)
	case "history":
		return c.history(d)
	}
	return nil
}

// passes takes over the problems of one step, and reports whether the next may run.
func (c *checker) passes(problems diag.List) bool {
	c.problems.Add(problems)
	return !problems.Failed()
}

// noteChecked keeps the earliest of the days on which sources were checked.
func (c *checker) noteChecked(day time.Time) {
	if r := &c.result; !day.IsZero() && (r.Checked.IsZero() || day.Before(r.Checked)) {
		r.Checked = day
	}
}

// report adds an error from the archive, once. Such an error usually names its
// own file; one that does not is placed at pos.
func (c *checker) report(pos diag.Pos, err error) {
	problem := diag.From(err).At(pos)
	if !slices.Contains(c.problems, problem) {
		c.problems = append(c.problems, problem)
	}
}
