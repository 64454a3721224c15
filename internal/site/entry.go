package site

import (
	"cmp"
	"fmt"
	"net/url"

	"letopis/internal/diag"
	"letopis/internal/guide/cheatsheet"
	"letopis/internal/page"
	"letopis/internal/page/config"
	"letopis/internal/story"
)

// wordsPerMinute is an unhurried pace for technical prose in either language.
const wordsPerMinute = 180

// An Entry is a page in its place on the site. Templates see it as .Page.
type Entry struct {
	*page.Page
	// URL is root-relative.
	URL     string
	Edition *Edition
	// Versions holds the page in each language that has it, itself included.
	Versions []*Entry

	// Timeline is set on a story, and on any other page that has sources.
	Timeline *story.Timeline
	// Sheet and Lesson are set on a page of that kind.
	Sheet  *cheatsheet.Sheet
	Lesson *Lesson
	// Book is set on the front page of a manual that has been fetched.
	Book *Manual
	// Outdated is set on a translation that is behind its original.
	Outdated *Outdated

	// rank is the page's place among all of the site's, from the newest.
	rank int
	// introduces is the list that the page stands at the top of, if any.
	introduces *List
	// repeats is set on a second file for one page in one language, which is an error.
	repeats     bool
	widgets     map[*page.Directive]widget
	codeWidgets map[*page.Code]widget
	links       map[*page.Link]string
	// anchors are the ids that features add to those of the Markdown.
	anchors []string
	// cover is the address of the page's image, and preview its own card; either may be missing.
	cover   string
	preview *Picture
}

// enter makes an Entry of each page that is published.
func (s *Site) enter(drafts bool) diag.List {
	var problems diag.List
	byKey := map[string][]*Entry{}
	for _, edition := range s.Editions {
		for _, p := range s.Content.Pages {
			if p.Lang == edition.Lang && (drafts || !p.Draft) {
				e := &Entry{Page: p, Edition: edition}
				e.URL = s.URL(e.route())
				s.bySource[p.Path] = e
				byKey[p.Key] = append(byKey[p.Key], e)
			}
		}
	}
	for _, p := range s.Content.Pages {
		if e := s.bySource[p.Path]; e != nil {
			e.Versions = byKey[p.Key]
			s.Entries = append(s.Entries, e)
			problems.Add(e.checkTwin())
		}
	}
	return problems
}

// checkTwin reports another file that is the same page in the same language.
func (e *Entry) checkTwin() diag.List {
	var problems diag.List
	twin := e.in(e.Lang)
	hint := "rename one of the two files"
	if e.LangFrom != twin.LangFrom {
		hint = fmt.Sprintf("a file whose name has no language is in the first of the site's languages, which is %s;\n"+
			"put another first under languages in letopis.yaml, or name the language in both files", e.Lang)
	} else if twin.Route == e.Route {
		return nil // if they are two files, addFile reports their clash
	}
	e.repeats = true
	message := twin.Path + " is the same page in the same language"
	if twin.Route == e.Route {
		message = fmt.Sprintf("the address /%s is taken by %s", e.route(), twin.Path)
	}
	problems.Fail(diag.Pos{File: e.Path, Line: 1}, message, hint)
	return problems
}

// shownIn reports whether this is the version that a language's readers are offered:
// their own, or else the original.
func (e *Entry) shownIn(lang string) bool { return e == cmp.Or(e.in(lang), e.Versions[0]) }

// route is the page's address under the site's root.
func (e *Entry) route() string { return e.Lang + "/" + e.Route }

// in returns the page's version in a language, or nil.
func (e *Entry) in(lang string) *Entry {
	for _, version := range e.Versions {
		if version.Lang == lang {
			return version
		}
	}
	return nil
}

// Minutes is how long the page takes to read.
func (e *Entry) Minutes() int {
	words := e.Words
	if e.Timeline != nil {
		words += e.Timeline.AddedWords()
	}
	return max(1, (words+wordsPerMinute/2)/wordsPerMinute)
}

// Contents lists the headings of the table of contents, or none where a single
// one would stand in it.
func (e *Entry) Contents() []*page.Heading {
	var headings []*page.Heading
	for _, h := range e.Headings {
		if h.Level <= 3 && !h.Nested {
			headings = append(headings, h)
		}
	}
	if len(headings) < 2 {
		return nil
	}
	return headings
}

// EditURL is where the page's file can be edited, or "".
func (e *Entry) EditURL() string {
	prefix := e.Edition.site.Config.EditURL
	if prefix == "" {
		return ""
	}
	return prefix + (&url.URL{Path: e.Path}).EscapedPath()
}

// Byline names the page's authors, or else the site's. An unlisted page, such
// as "About", is not signed unless it says so itself.
func (e *Entry) Byline() []config.Author {
	if e.Authors != nil || e.Kind == page.Unlisted {
		return e.Authors
	}
	return e.Edition.Authors
}
