package lineage

import (
	"regexp"
	"strings"

	"letopis/internal/text/word"
)

// measure gathers the evidence about a paragraph that the commit took away and
// one that it brought in.
func (cp *comparison) measure(old, current blockRef) evidence {
	ev := evidence{
		words:     min(old.block().words().count, current.block().words().count),
		otherKind: old.block().kind != current.block().kind,
		headings:  old.block().kind == Heading && current.block().kind == Heading,
		sameFile:  cp.sameFile(old.file, current.file),
		place:     contextSimilarity(old.doc, old.index, current.doc, current.index),
	}
	if ev.sameFile {
		// The hunk can only improve the place. It helps when the neighbours were rewritten too.
		ev.hunk = cp.alignOutlines(old.doc, current.doc).sameHunk(old.index, current.index)
		ev.place = max(ev.place, (ev.place+ev.hunk)/2)
	}
	ev.entries = pairEntries(old, current, ev.sameFile)
	// Weighing the words is the costly part, and nearly all pairs are too unlike for it to matter.
	if ev.overlap = maxOverlap(old.block(), current.block()); !ev.plausible() {
		return ev
	}
	discount := mildDiscount
	if ev.entries == differentEntries {
		discount = fullDiscount
	}
	ev.overlap = weightedOverlap(old, current, discount)
	return ev
}

// An entryPairing says what the headwords of two paragraphs tell about them. An
// entry is a paragraph that describes one name, its headword, as in a list of options.
type entryPairing int

const (
	// notEntries means that the headwords tell nothing, usually because one paragraph has none.
	notEntries entryPairing = iota
	// sameEntry means that each is the only entry for the same name, in two versions of one file.
	sameEntry
	// differentEntries means that they are entries for two different names.
	differentEntries
)

func pairEntries(old, current blockRef, sameFile bool) entryPairing {
	switch a, b := old.block().headword(), current.block().headword(); {
	case a == "" || b == "":
		return notEntries
	case a != b:
		return differentEntries
	case sameFile && onlyEntry(old) && onlyEntry(current):
		return sameEntry
	}
	return notEntries
}

// onlyEntry reports whether no other paragraph of p's file has its headword.
func onlyEntry(p blockRef) bool {
	name := p.block().headword()
	for i, b := range p.doc.blocks {
		if i != p.index && b.headword() == name {
			return false
		}
	}
	return true
}

// entryStart matches the start of an entry, such as "--retries=N - How often",
// "timeout (number): Seconds" or a row of a table.
var entryStart = regexp.MustCompile(`^([^\s=:|]+)(?:=\S*| [A-Z<]\S*)?(?: [-–—|] | ?\(|: )`)

// label matches the start of a note, such as "Warning: ", which only looks like an entry.
var label = regexp.MustCompile(`^\p{Lu}\pL*: `)

// headword returns the name that an entry describes, or "" if w is not an entry.
func (w *wording) headword() string {
	return w.name.get(func() string {
		if w.kind != Prose {
			return ""
		}
		if m := entryStart.FindStringSubmatch(w.text); m != nil && !label.MatchString(w.text) {
			return strings.TrimLeft(strings.Map(word.Fold, m[1]), "-")
		}
		return ""
	})
}
