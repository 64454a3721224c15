package site

import (
	"bytes"
	"encoding/xml"
	"slices"
	"strings"
	"time"
)

const (
	feedName = "feed.xml"
	// feedLength keeps a feed with full texts to a size that readers accept.
	feedLength = 20
)

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Lang     string      `xml:"xml:lang,attr"`
	ID       string      `xml:"id"`
	Title    string      `xml:"title"`
	Subtitle string      `xml:"subtitle,omitempty"`
	Updated  time.Time   `xml:"updated"`
	Author   string      `xml:"author>name"`
	Links    []xmlLink   `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

type atomEntry struct {
	ID         string         `xml:"id"`
	Title      string         `xml:"title"`
	Link       xmlLink        `xml:"link"`
	Updated    time.Time      `xml:"updated"`
	Categories []atomCategory `xml:"category"`
	Summary    string         `xml:"summary,omitempty"`
	Content    atomContent    `xml:"content"`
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

// renderFeed writes the Atom feed of the newest pages in this language.
func (ed *Edition) renderFeed(out *bytes.Buffer) error {
	origin := ed.site.Origin
	feed := atomFeed{
		Lang: ed.Lang, ID: origin + ed.URL, Title: ed.Title, Subtitle: ed.Description, Author: ed.Title,
		// Atom demands a date, and a build has no clock.
		Updated: time.Unix(0, 0).UTC(),
		Links:   []xmlLink{{Rel: "self", Href: origin + ed.FeedURL}, {Rel: "alternate", Href: origin + ed.URL}},
	}
	for i, e := range ed.Home.newest(feedLength, func(e *Entry) bool { return e.Lang == ed.Lang }) {
		text, err := ed.html(slices.Concat(e.Body, e.Footnotes))
		if err != nil {
			return err
		}
		var preface strings.Builder
		if err := ed.templates.ExecuteTemplate(&preface, "partials/feed-preface.html", e); err != nil {
			return err
		}
		entry := atomEntry{
			ID: origin + ed.site.URL(e.firstRoute()), Title: e.Title, Link: xmlLink{Rel: "alternate", Href: origin + e.URL},
			Updated: e.Date, Summary: e.Description, Content: atomContent{"html", standalone(preface.String()+string(text), origin, e.URL)},
		}
		if e.Date.IsZero() {
			entry.Updated = feed.Updated
		}
		if i == 0 {
			feed.Updated = entry.Updated
		}
		for _, tag := range e.Tags {
			entry.Categories = append(entry.Categories, atomCategory{tag})
		}
		feed.Entries = append(feed.Entries, entry)
	}
	out.WriteString(xml.Header)
	return xml.NewEncoder(out).Encode(feed)
}
