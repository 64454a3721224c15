package site

import (
	"bytes"
	"encoding/xml"
	"slices"
	"strings"
	"time"

	"letopis/internal/page/config"
)

const (
	feedName = "feed.xml"
	// feedLength keeps a feed with full texts to a size that readers accept.
	feedLength = 20
)

// emptyFeedDate dates a feed with no entries, since Atom demands a date and a build
// has no clock. It never changes, so no reader takes such a feed for news.
var emptyFeedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

type atomFeed struct {
	XMLName  xml.Name     `xml:"http://www.w3.org/2005/Atom feed"`
	Lang     string       `xml:"xml:lang,attr"`
	ID       string       `xml:"id"`
	Title    string       `xml:"title"`
	Subtitle string       `xml:"subtitle,omitempty"`
	Updated  time.Time    `xml:"updated"`
	Authors  []atomAuthor `xml:"author"`
	Links    []xmlLink    `xml:"link"`
	Entries  []atomEntry  `xml:"entry"`
}

type atomEntry struct {
	ID         string         `xml:"id"`
	Title      string         `xml:"title"`
	Link       xmlLink        `xml:"link"`
	Published  time.Time      `xml:"published"`
	Updated    time.Time      `xml:"updated"`
	Authors    []atomAuthor   `xml:"author"`
	Categories []atomCategory `xml:"category"`
	Summary    string         `xml:"summary,omitempty"`
	Content    atomContent    `xml:"content"`
}

type atomAuthor struct {
	Name string `xml:"name"`
	URL  string `xml:"uri,omitempty"`
}

type atomCategory struct {
	Term string `xml:"term,attr"`
}

type atomContent struct {
	Type string `xml:"type,attr"`
	HTML string `xml:",chardata"`
}

type xmlLink struct {
	Rel  string `xml:"rel,attr"`
	Lang string `xml:"hreflang,attr,omitempty"`
	Href string `xml:"href,attr"`
}

// renderFeed writes the Atom feed of the newest pages in this language. A page
// with no date is not in it: a date made up for it would be false, and one
// borrowed from other pages would announce it again whenever they change.
func (ed *Edition) renderFeed(out *bytes.Buffer) error {
	feed := ed.newFeed(ed.Title, ed.Description, ed.URL, ed.FeedURL)
	isAnnounced := func(e *Entry) bool { return e.Lang == ed.Lang && !e.published().IsZero() }
	for _, e := range ed.Home.newest(feedLength, isAnnounced) {
		entry, err := e.inFeed()
		if err != nil {
			return err
		}
		feed.add(entry)
	}
	return feed.write(out)
}

// newFeed starts the feed of a page. Both addresses are root-relative.
func (ed *Edition) newFeed(title, subtitle, pageURL, feedURL string) *atomFeed {
	origin := ed.site.Origin
	feed := &atomFeed{
		Lang: ed.Lang, ID: origin + pageURL, Title: title, Subtitle: subtitle, Authors: atomAuthors(ed.Authors),
		Updated: emptyFeedDate,
		Links:   []xmlLink{{Rel: "self", Href: origin + feedURL}, {Rel: "alternate", Href: origin + pageURL}},
	}
	if len(feed.Authors) == 0 {
		feed.Authors = []atomAuthor{{Name: ed.Title}} // Atom demands one
	}
	return feed
}

func (f *atomFeed) add(entry atomEntry) {
	if len(f.Entries) == 0 || entry.Updated.After(f.Updated) {
		f.Updated = entry.Updated
	}
	f.Entries = append(f.Entries, entry)
}

func (f *atomFeed) write(out *bytes.Buffer) error {
	out.WriteString(xml.Header)
	return xml.NewEncoder(out).Encode(f)
}

func (e *Entry) inFeed() (atomEntry, error) {
	ed, origin := e.Edition, e.Edition.site.Origin
	text, err := ed.html(slices.Concat(e.Body, e.Footnotes))
	if err != nil {
		return atomEntry{}, err
	}
	var preface strings.Builder
	if err := ed.templates.ExecuteTemplate(&preface, "partials/feed-preface.html", e); err != nil {
		return atomEntry{}, err
	}
	entry := atomEntry{
		ID: origin + ed.site.URL(e.firstRoute()), Title: e.Title, Link: xmlLink{Rel: "alternate", Href: origin + e.URL},
		Published: e.published(), Updated: e.changed(), Authors: atomAuthors(e.Byline()), Summary: e.Description,
		Content: atomContent{"html", standalone(preface.String()+string(text), origin, e.URL)},
	}
	for _, tag := range e.Tags {
		entry.Categories = append(entry.Categories, atomCategory{tag})
	}
	return entry, nil
}

func atomAuthors(authors []config.Author) []atomAuthor {
	var named []atomAuthor
	for _, author := range authors {
		named = append(named, atomAuthor(author))
	}
	return named
}
