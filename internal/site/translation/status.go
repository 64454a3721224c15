package translation

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// State is how a translation stands.
type State string

// The states of a translation.
const (
	Missing  State = "missing"
	Unmarked State = "unmarked"
	Current  State = "current"
	Behind   State = "behind"
)

// A Status is one page in one language, against its original.
type Status struct {
	// File is the translation, or the name that a missing one should have.
	File     string   `json:"file"`
	Language string   `json:"language"`
	Original string   `json:"original"`
	State    State    `json:"state"`
	Changes  []Change `json:"changes,omitempty"`
}

// Versions are one page in each language that has it, in the site's order.
type Versions []*page.Page

// Group gathers the versions of each page.
func Group(pages []*page.Page, languages []string) []Versions {
	var groups []Versions
	index := map[string]int{}
	for _, lang := range languages {
		for _, p := range pages {
			if p.Lang != lang {
				continue
			}
			i, seen := index[p.Key]
			if !seen {
				i, index[p.Key], groups = len(groups), len(groups), append(groups, nil)
			}
			groups[i] = append(groups[i], p)
		}
	}
	return groups
}

// In returns the version in a language, or nil.
func (v Versions) In(lang string) *page.Page {
	if i := slices.IndexFunc(v, func(p *page.Page) bool { return p.Lang == lang }); i >= 0 {
		return v[i]
	}
	return nil
}

// Original returns the version that p is marked as made from, or else the first
// other one; nil if p is alone.
func (l Lock) Original(p *page.Page, v Versions) *page.Page {
	if from := v.In(l.From(p)); from != nil && from != p {
		return from
	}
	if i := slices.IndexFunc(v, func(other *page.Page) bool { return other.Lang != p.Lang }); i >= 0 {
		return v[i]
	}
	return nil
}

// IsTranslation reports whether p is a translation. A marked page is one. So is an
// unmarked page, unless it is the first version or another version is marked as
// made from it.
func (l Lock) IsTranslation(p *page.Page, v Versions) bool {
	isSource := slices.ContainsFunc(v, func(other *page.Page) bool { return l.From(other) == p.Lang })
	return v.In(l.From(p)) != nil || p != v[0] && !isSource
}

// Survey gives the status of every translation that there is or should be.
func (l Lock) Survey(groups []Versions, languages []string) []Status {
	statuses := []Status{}
	for _, versions := range groups {
		for _, lang := range languages {
			switch p := versions.In(lang); {
			case p == nil:
				statuses = append(statuses, Status{versions[0].PathIn(lang), lang, versions[0].Path, Missing, nil})
			case l.IsTranslation(p, versions):
				if original := l.Original(p, versions); original != nil {
					statuses = append(statuses, l.status(p, original))
				}
			}
		}
	}
	slices.SortFunc(statuses, func(a, b Status) int { return strings.Compare(a.File, b.File) })
	return statuses
}

func (l Lock) status(p, original *page.Page) Status {
	s := Status{p.Path, p.Lang, original.Path, Unmarked, nil}
	if l.From(p) == original.Lang {
		if s.State, s.Changes = Current, l.Changes(p, original); len(s.Changes) > 0 {
			s.State = Behind
		}
	}
	return s
}

// Warnings tells of the translations that are behind.
func Warnings(statuses []Status) diag.List {
	var problems diag.List
	for _, s := range statuses {
		if s.State != Behind {
			continue
		}
		message := "this translation is behind " + s.Original
		for _, change := range s.Changes {
			message += "\n" + change.describe(s.Original)
		}
		problems.Warn(diag.Pos{File: s.File, Line: 1}, message,
			fmt.Sprintf("bring it up to date, then run: letopis translated %q", s.File))
	}
	return problems
}

func (c Change) describe(file string) string {
	what := "the title or the description"
	switch {
	case c.Part == Introduction:
		what = "the text before the first heading"
	case c.Part == Section && c.How == Removed:
		what = "the section #" + c.ID
	case c.Part == Section:
		what = "“" + c.Heading + "”"
	}
	if c.Line > 0 {
		what += fmt.Sprintf(" (%s:%d)", file, c.Line)
	}
	return string(c.How) + ": " + what
}

// Orphans lists the marks whose page is gone, as after a rename.
func (l Lock) Orphans(pages []*page.Page) []string {
	orphans := maps.Clone(l)
	for _, p := range pages {
		delete(orphans, name(p))
	}
	return slices.Sorted(maps.Keys(orphans))
}
