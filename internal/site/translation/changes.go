// Package translation tells how a page's versions in different languages stand
// to one another. It goes by content and never by dates: the writer marks a
// translation as current, and it is behind once its original's text differs
// from what it was then. A translation that was never marked is never behind.
package translation

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// A Part is what a change is to.
type Part string

// The parts of a page.
const (
	Title        Part = "title" // the title or the description
	Introduction Part = "introduction"
	Section      Part = "section"
)

// How says what happened to a part.
type How string

// What can happen to a part.
const (
	Changed How = "changed"
	Added   How = "added"
	Removed How = "removed"
	Moved   How = "moved"
)

// A Change is one difference between an original and what was translated.
type Change struct {
	Part Part `json:"part"`
	How  How  `json:"change"`
	// ID and Heading name a Section. One that was removed has only the ID.
	ID      string `json:"id,omitempty"`
	Heading string `json:"heading,omitempty"`
	// Line is in the original, or zero.
	Line int `json:"line,omitempty"`
}

// Mark records that a translation says what its original now does.
func (l Lock) Mark(translation, original *page.Page) {
	l[name(translation)] = markOf(original)
	// If the original is itself marked as made from this translation, that mark is
	// current too.
	if l[name(original)].From == translation.Lang {
		l[name(original)] = markOf(translation)
	}
}

// From returns the language that a page is marked as translated from, or "".
func (l Lock) From(p *page.Page) string { return l[name(p)].From }

// titleDigest takes only letters and digits, so that a new rule of typography does
// not put every translation behind.
func titleDigest(title, description string) string {
	sum := sha256.Sum256([]byte(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, title+description)))
	return hex.EncodeToString(sum[:len(page.Section{}.Digest)])
}

// lastBraces matches what the first release dropped from a title that it took from a
// heading, and so from the digests in its locks.
var lastBraces = regexp.MustCompile(`\{[^{}]*\}$`)

func markOf(original *page.Page) Mark {
	mark := Mark{original.Lang, titleDigest(original.Title, original.Description), []MarkedSection{}}
	for _, section := range original.Sections {
		marked := MarkedSection{Digest: hex.EncodeToString(section.Digest[:])}
		if section.Heading != nil {
			marked.ID = section.Heading.ID
		}
		mark.Sections = append(mark.Sections, marked)
	}
	return mark
}

// Changes lists what happened to the original since the translation was marked,
// in the original's order with removals last.
func (l Lock) Changes(translation, original *page.Page) []Change {
	then, marked := l[name(translation)]
	if !marked {
		return nil
	}
	var changes []Change
	now := markOf(original)
	asFirstReleased := titleDigest(lastBraces.ReplaceAllString(original.Title, ""), original.Description)
	if then.Title != now.Title && then.Title != asFirstReleased {
		changes = append(changes, Change{Part: Title, How: Changed, Line: lineOf(original, original.Keys["title"])})
	}
	was := pair(then.Sections, now.Sections)
	kept := make([]bool, len(then.Sections))
	furthest := -1
	for i, section := range now.Sections {
		how := Added
		if j := was[i]; j >= 0 {
			kept[j], furthest, how = true, max(furthest, j), Changed
			if then.Sections[j].Digest == section.Digest {
				if how = Moved; j == furthest {
					continue
				}
			}
		}
		change := Change{Part: Introduction, How: how}
		if h := original.Sections[i].Heading; h != nil {
			change = Change{Section, how, h.ID, h.Text, h.Pos.Line}
		}
		changes = append(changes, change)
	}
	for j, section := range then.Sections {
		switch {
		case kept[j]:
		case section.ID == "":
			changes = append(changes, Change{Part: Introduction, How: Removed})
		default:
			changes = append(changes, Change{Part: Section, How: Removed, ID: section.ID})
		}
	}
	return changes
}

// lineOf gives zero for a key that the page inherits.
func lineOf(p *page.Page, pos diag.Pos) int {
	if pos.File != p.Path {
		return 0
	}
	return pos.Line
}

// pair says which of the old sections each new one is, or -1: one with the same
// text, else one with the same id, else the one that stood in its place.
func pair(old, now []MarkedSection) []int {
	was, taken := slices.Repeat([]int{-1}, len(now)), make([]bool, len(old))
	for _, key := range []func(MarkedSection) string{
		func(s MarkedSection) string { return s.Digest },
		func(s MarkedSection) string { return s.ID },
	} {
		free := map[string][]int{}
		for j, section := range old {
			if !taken[j] {
				free[key(section)] = append(free[key(section)], j)
			}
		}
		for i, section := range now {
			if same := free[key(section)]; was[i] < 0 && len(same) > 0 {
				was[i], taken[same[0]], free[key(section)] = same[0], true, same[1:]
			}
		}
	}
	place := 0
	for i := range now {
		if was[i] < 0 && place < len(old) && !taken[place] && old[place].ID != "" && now[i].ID != "" {
			was[i], taken[place] = place, true
		}
		if was[i] >= 0 {
			place = was[i] + 1
		}
	}
	return was
}
