package page

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/page/typography"
	"letopis/internal/page/yamlfile"
)

// A Frame is what the writer asks of a story's header and map. Package story checks
// the threads and paragraphs that it names.
type Frame struct {
	// Lanes are titles, which are words of one language, and so are never inherited.
	Lanes []LaneTitle
	// Range is nil where the map chooses its own.
	Range *Range
	// Facts is nil for the usual ones, and empty for none.
	Facts []FactChoice
}

// A LaneTitle is the writer's name for the lane of a thread or a paragraph.
type LaneTitle struct {
	Pos            diag.Pos
	Subject, Title string
}

// A Range is the first and the last day of a map. One of them may be zero.
type Range struct {
	Pos      diag.Pos
	From, To time.Time
}

// A FactChoice asks for one fact. Subject is empty unless it names a thread or a paragraph.
type FactChoice struct {
	Pos     diag.Pos
	Kind    FactKind
	Subject string
}

// A FactKind says what a fact counts.
type FactKind string

// The kinds of fact.
const (
	FactOpen     FactKind = "open"
	FactSpan     FactKind = "span"
	FactWordings FactKind = "wordings"
	FactPeople   FactKind = "people"
	FactComments FactKind = "comments"
	FactThreads  FactKind = "threads"
	FactQuotes   FactKind = "quotes"
)

var factKinds = []FactKind{FactOpen, FactSpan, FactWordings, FactPeople, FactComments, FactThreads, FactQuotes}

func readFrame(v yamlfile.Value, lang string) Frame {
	var frame Frame
	// Only a warning, since a page from another generator may have a key of this name.
	if !v.IsMapping() {
		v.Warn("this frame sets nothing", "under frame, write any of lanes, range and facts, each on an indented line")
		return frame
	}
	for _, f := range v.Fields() {
		switch strings.ToLower(f.Key) {
		case "lanes":
			frame.Lanes = readLanes(f.Value, lang)
		case "range":
			frame.Range = readRange(f.Value)
		case "facts":
			frame.Facts = readFacts(f.Value)
		default:
			f.Unknown("lanes", "range", "facts")
		}
	}
	return frame
}

func readLanes(v yamlfile.Value, lang string) []LaneTitle {
	var lanes []LaneTitle
	for _, f := range v.Fields() {
		title := f.Label()
		if title == "" && f.IsText() {
			f.FailKey(fmt.Sprintf("the lane %q has no title", f.Key), "write one after the colon, or remove the line")
		}
		lanes = append(lanes, LaneTitle{f.KeyPos, f.Key, typography.Set(lang, title)})
	}
	return lanes
}

func readRange(v yamlfile.Value) *Range {
	const hint = "write range: 2025-10-01..2026-01-31; either day may be left out"
	if !v.IsText() {
		v.Fail("a range is one line with two days", hint)
		return nil
	}
	text := v.Word()
	first, last, isRange := cutRange(text)
	if !isRange || strings.TrimSpace(first+last) == "" {
		v.Fail(fmt.Sprintf("%q is not a range of days", text), hint)
		return nil
	}
	var days [2]time.Time
	for i, written := range []string{strings.TrimSpace(first), strings.TrimSpace(last)} {
		var err error
		if days[i], err = ParseDate(written); err != nil && written != "" {
			v.Fail(err.Error(), hint)
			return nil
		}
	}
	if !days[1].IsZero() && days[1].Before(days[0]) {
		v.Fail(fmt.Sprintf("%q ends before it begins", text), hint)
		return nil
	}
	return &Range{v.Pos(), days[0], days[1]}
}

// readFacts takes a list, or one line with commas.
func readFacts(v yamlfile.Value) []FactChoice {
	choices := []FactChoice{}
	if v.IsText() && (v.IsNo() || strings.EqualFold(v.Word(), "none")) {
		return choices
	}
	for _, item := range v.Items() {
		if !item.IsText() {
			item.Fail("a fact is a word, which a thread or a paragraph may follow",
				"write it with no colon: open example/kettle#48")
			continue
		}
		for _, text := range item.Labels() {
			name, subject, _ := strings.Cut(text, " ")
			choice := FactChoice{item.Pos(), FactKind(strings.ToLower(name)), strings.TrimSpace(subject)}
			if slices.Contains(factKinds, choice.Kind) {
				choices = append(choices, choice)
				continue
			}
			item.Fail(fmt.Sprintf("unknown fact %q", name), diag.Suggest(name, asStrings(factKinds)))
		}
	}
	return choices
}

// inherit gives f the range and the facts of another version, unless it sets its own.
func (f *Frame) inherit(from Frame) {
	if f.Range == nil {
		f.Range = from.Range
	}
	if f.Facts == nil {
		f.Facts = from.Facts
	}
}
