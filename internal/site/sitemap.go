package site

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
)

type sitemap struct {
	XMLName xml.Name     `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
	XHTML   string       `xml:"xmlns:xhtml,attr"`
	URLs    []sitemapURL `xml:"url"`
}

type sitemapURL struct {
	Loc          string    `xml:"loc"`
	Modified     string    `xml:"lastmod,omitempty"`
	Translations []xmlLink `xml:"xhtml:link"`
}

func (s *Site) renderSitemap(out *bytes.Buffer) error {
	index := sitemap{XHTML: "http://www.w3.org/1999/xhtml"}
	add := func(v *View, date time.Time) {
		entry := sitemapURL{Loc: s.Origin + v.URL}
		if !date.IsZero() {
			entry.Modified = diag.Day(date)
		}
		for _, c := range v.Translations() {
			entry.Translations = append(entry.Translations, xmlLink{"alternate", c.Site.Lang, s.Origin + c.URL})
		}
		index.URLs = append(index.URLs, entry)
	}
	for _, ed := range s.Editions {
		for _, list := range ed.lists {
			add(list.leaves()[0].view(), time.Time{})
		}
	}
	for _, e := range s.Entries {
		changed := e.changed()
		if e.Book != nil {
			for _, p := range e.Book.Pages {
				if add(e.Book.view(p), p.Changed); p.Changed.After(changed) {
					changed = p.Changed
				}
			}
			add(e.Book.changelogView(), changed)
		}
		if e.introduces == nil {
			add(e.view(), changed)
		}
	}
	slices.SortFunc(index.URLs, func(a, b sitemapURL) int { return strings.Compare(a.Loc, b.Loc) })
	out.WriteString(xml.Header)
	return xml.NewEncoder(out).Encode(index)
}

func (s *Site) renderRobots(out *bytes.Buffer) error {
	_, err := fmt.Fprintf(out, "User-agent: *\nAllow: /\nSitemap: %s\n", s.Origin+s.URL("sitemap.xml"))
	return err
}
