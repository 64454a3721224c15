package excerpt

import "letopis/internal/text/document"

// A Segment is a part of a wording that is either all marked or all unmarked.
type Segment struct {
	Text   string
	Marked bool
}

// Mark divides a plain wording at every place where one of marks occurs, by the
// same rules as in a quotation. It also returns the marks that occur nowhere.
// The segments spell the wording, and none is empty.
func Mark(wording string, marks ...string) (segments []Segment, unmatched []string) {
	d := newIndex(document.Literal(wording))
	marked, unmatched := d.findMarks(marks, []document.Range{d.Whole()})
	add := func(text string, isMarked bool) {
		if text != "" {
			segments = append(segments, Segment{text, isMarked})
		}
	}
	at := 0
	for _, r := range marked {
		add(wording[at:r.Start], false)
		add(wording[r.Start:r.End], true)
		at = r.End
	}
	add(wording[at:], false)
	return segments, unmatched
}

// findMarks returns the places within pieces where marks occur, in order and
// without overlaps, and the marks that occur nowhere.
func (d *index) findMarks(marks []string, pieces []document.Range) (marked []document.Range, unmatched []string) {
	for _, mark := range marks {
		places := d.placesOf(mark, pieces)
		if places == nil {
			unmatched = append(unmatched, mark)
		}
		marked = append(marked, places...)
	}
	return document.Merged(marked), unmatched
}

func (d *index) placesOf(mark string, pieces []document.Range) []document.Range {
	var places []document.Range
	l := d.written
	for _, words := range phrasesOf(mark, true) {
		for _, p := range pieces {
			for s, ok := words.find(l, l.at(p.Start)); ok && l.bytes(s).End <= p.End; s, ok = words.find(l, s.End) {
				places = append(places, l.bytes(s))
			}
		}
	}
	return places
}
