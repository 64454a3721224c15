package site

import (
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/manual"
	"letopis/internal/page"
)

func changesFeature() feature {
	return feature{directives: []string{manual.ChangesDirective}, bind: bindChanges}
}

// A ChangesCard is what directives/changes.html shows.
type ChangesCard struct {
	*manual.Changes
	Directive *page.Directive
	// Book is the manual in the language of the card's page, or else in its first.
	Book *Manual

	edition *Edition
}

// URL opens the same comparison in the manual.
func (c ChangesCard) URL() string { return c.Book.URLOf(c.Page) + c.Query() }

// From names the earlier moment for a reader.
func (c ChangesCard) From() string { return c.name(c.Span.From) }

// To names the later one. A card outlives the day of its writing, so the tip gets a date.
func (c ChangesCard) To() string { return c.name(c.Span.To) }

func (c ChangesCard) name(moment string) string {
	if len(c.Book.Releases) > 0 && moment != archive.Now {
		return moment
	}
	return c.edition.Date(c.Book.DateOf(moment))
}

func bindChanges(_ *Site, e *Entry) diag.List {
	var problems diag.List
	for _, d := range e.Directives {
		if d.Name != manual.ChangesDirective {
			continue
		}
		var manuals []*manual.Manual
		books := map[*manual.Manual]*Manual{}
		for _, book := range e.Edition.Manuals() {
			manuals, books[book.Manual] = append(manuals, book.Manual), book
		}
		changes, found := manual.ReadChanges(d, manuals)
		if problems.Add(found); changes != nil {
			attach(e, d, "directives/changes.html", ChangesCard{changes, d, books[changes.Page.Manual], e.Edition})
		}
	}
	return problems
}
