package site

import (
	"bytes"
	"cmp"

	"letopis/internal/manual"
	"letopis/internal/text/harmless"
)

// manualFeedLength outlasts a few weeks between the fetches of a busy manual.
const manualFeedLength = 50

// FeedURL is the root-relative address of the feed of its new wordings.
func (m *Manual) FeedURL() string { return m.Front.URL + feedName }

// A ManualNews is the dot of partials/manual-news.html, which is an entry of a manual's feed.
type ManualNews struct {
	*manual.Landing
	Book *Manual
}

// renderFeed writes an entry for each of the latest landings. An entry is named and dated by
// its landing alone, so nothing that a later fetch learns of it makes a reader show it again.
func (m *Manual) renderFeed(out *bytes.Buffer) error {
	landings, err := m.Landings(manualFeedLength)
	if err != nil {
		return err
	}
	front, ed, origin := m.Front, m.Front.Edition, m.Front.Edition.Origin()
	feed := ed.newFeed(front.Title, front.Summary(), front.URL, m.FeedURL())
	for _, l := range landings {
		text, err := execute(ed, "partials/manual-news.html", ManualNews{l, m})
		if err != nil {
			return err
		}
		first := l.Changes[0]
		title := first.Page.ShortName
		if pages := l.Pages(); pages > 1 {
			title = ed.N("front.pages", pages)
		}
		feed.add(atomEntry{
			ID: feed.ID + "#landing-" + l.ID, Title: harmless.Text(title + ": " + l.Title()),
			Link: xmlLink{Rel: "alternate", Href: origin + m.LifeURL(first.Spot)}, Published: l.At, Updated: l.At,
			Authors: []atomAuthor{{Name: harmless.Text(cmp.Or(l.First.Author, m.RepoName()))}},
			Content: atomContent{"html", standalone(harmless.Text(text), origin, front.URL)},
		})
	}
	return feed.write(out)
}
