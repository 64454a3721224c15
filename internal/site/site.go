// Package site turns a site's files into the files of its output.
//
// Builder.Plan reads an fs.FS and checks everything: pages, directives, links
// and addresses. What it returns knows every output file but has rendered
// none. Site.Write renders them all, and Site.ReadFile one, which is what
// keeps a preview quick however large the site is.
//
// Each family of directives is a feature with a file of its own; feature.go says
// how to add one. A page is laid out by layouts/KIND.html, or layouts/article.html
// when there is none, inside layouts/base.html.
package site

import (
	"cmp"
	"io/fs"
	"slices"
	"sync"

	"github.com/sourcegraph/conc/iter"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/manual"
	"letopis/internal/page"
	"letopis/internal/page/config"
)

// LocalURL is the base URL of a site that names none: the preview's address.
const LocalURL = "http://127.0.0.1:1313/"

// Options are the choices that are not in the site's files.
type Options struct {
	// BaseURL, when set, takes the place of the configured one.
	BaseURL string
	Drafts  bool
	// Lab says that the site is one lesson, taken out of its own site to be
	// shown beside a terminal. Links to the pages left behind are no error.
	Lab bool
}

// A Builder plans sites. It keeps the parsed pages, so that planning the same
// site again costs only what changed. The zero value is ready to use; it is
// not safe for concurrent use.
type Builder struct {
	Loader page.Loader
	// Labs, if set, holds the lessons that "letopis lab" runs without a download.
	Labs fs.FS

	// manuals is a pointer, so that a Site which refers to it does not keep the Loader's memory alive.
	manuals *manual.Shelf
	theme   *theme
}

// A Site is a checked plan of the output. It is safe for concurrent use.
type Site struct {
	Config  config.Config
	Content *page.Content
	// Entries are the published pages, ordered by source path.
	Entries []*Entry
	// Editions are the site in each of its languages.
	Editions []*Edition
	base

	fsys        fs.FS
	builtInLabs fs.FS
	options     Options
	theme       *theme
	bySource    map[string]*Entry
	targets     targets
	files       map[string]*file
	spellings   spellings
	groups      []group
	archive     *archive.Archive
	shelf       *manual.Shelf
	// sizes maps a *file to its picture.Size.
	sizes sync.Map
}

// Plan checks the site at the root of fsys. The Site is nil only when the
// configuration or the theme is unusable; it must not be written when the list
// holds an error.
func (b *Builder) Plan(fsys fs.FS, options Options) (*Site, diag.List) {
	cfg, problems := config.Load(fsys)
	if problems.Failed() {
		return nil, problems
	}
	cfg.BaseURL = cmp.Or(options.BaseURL, cfg.BaseURL)
	s := &Site{
		Config: cfg, fsys: fsys, builtInLabs: b.Labs, options: options,
		bySource: map[string]*Entry{}, files: map[string]*file{}, spellings: spellings{},
	}
	b.manuals = cmp.Or(b.manuals, new(manual.Shelf))
	s.shelf = b.manuals
	var err error
	if s.base, err = parseBase(cmp.Or(cfg.BaseURL, LocalURL)); err != nil {
		problems.Fail(diag.Pos{}, err.Error(), "give the site's whole address, such as https://example.org/notes/")
		return nil, problems
	}
	if problems.Add(b.loadTheme(s)); problems.Failed() {
		return nil, problems
	}

	content, found := b.Loader.Load(fsys, cfg.Languages)
	s.Content = content
	if !options.Drafts {
		found = withoutDraftWarnings(found, content.Pages)
	}
	problems.Add(found)
	problems.Add(s.enter(options.Drafts))
	s.rankEntries()
	occupied := s.listRoutes()
	for _, edition := range s.Editions {
		edition.gather(occupied)
	}
	problems.Add(s.bindFeatures())
	problems.Add(s.addFiles())
	problems.Add(s.eachEntry(s.resolveLinks))
	for _, e := range s.Entries {
		problems.Add(checkDates(e))
		problems.Add(s.resolveCover(e))
	}
	problems.Add(s.extendMenus())
	for _, edition := range s.Editions {
		problems.Add(edition.addPreviews())
	}
	return s, problems.Sorted()
}

// withoutDraftWarnings keeps an unfinished page from failing a strict build
// that does not publish it.
func withoutDraftWarnings(problems diag.List, pages []*page.Page) diag.List {
	drafts := map[string]bool{}
	for _, p := range pages {
		drafts[p.Path] = p.Draft
	}
	return slices.DeleteFunc(slices.Clone(problems), func(p diag.Problem) bool {
		return p.Severity == diag.Warning && drafts[p.File]
	})
}

// eachEntry does some work for every page, on all cores.
func (s *Site) eachEntry(work func(*Entry) diag.List) diag.List {
	return slices.Concat(iter.Map(s.Entries, func(e **Entry) diag.List { return work(*e) })...)
}
