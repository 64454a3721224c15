// Package worddiff compares two wordings word by word, for a reader.
package worddiff

import (
	"slices"
	"strings"

	"letopis/internal/text/word"
)

// Op is what an Edit does.
type Op string

// Keep and Delete edits spell the old text; Keep and Insert edits the new.
const (
	Keep   Op = "keep"
	Delete Op = "delete"
	Insert Op = "insert"
)

// An Edit is a stretch of a word diff.
type Edit struct {
	Op   Op
	Text string
}

const (
	// anchorWords is the length from which a shared phrase is always kept, since a
	// reader recognises it however much changed around it.
	anchorWords = 3
	// diffSteps bounds the search for shared phrases to a fraction of a second.
	// What is left when the steps run out is shown as replaced.
	diffSteps = 5_000_000
)

// Diff compares two texts word by word, for a reader rather than for a patch:
// it keeps the longest shared phrases, and gives up the stray words that two
// different sentences share by chance. Where text is replaced, the deletion
// comes first. No edit is empty, and no two neighbours have the same Op.
func Diff(before, after string) []Edit {
	old, now := word.Segments(before), word.Segments(after)
	m := newPhraseMatcher(old, now)
	m.match(0, len(old), 0, len(now))

	var hunks []hunk
	i, j := 0, 0
	for _, p := range append(m.shared, sharedPhrase{len(old), len(now), 0}) {
		hunks = absorbIslands(append(hunks, hunk{
			deleted:  measure(old[i:p.old]),
			inserted: measure(now[j:p.now]),
			kept:     measure(old[p.old : p.old+p.length]),
		}))
		i, j = p.old+p.length, p.now+p.length
	}
	return spell(hunks, before, after)
}

// An extent is the size of a stretch of tokens.
type extent struct{ bytes, words int }

func (e extent) plus(a, b extent) extent {
	return extent{e.bytes + a.bytes + b.bytes, e.words + a.words + b.words}
}

func measure(tokens []string) (e extent) {
	for _, token := range tokens {
		e.bytes += len(token)
		if word.In(token) {
			e.words++
		}
	}
	return e
}

// A hunk is a change and the unchanged text after it.
type hunk struct{ deleted, inserted, kept extent }

func (h hunk) changedWords() int { return max(h.deleted.words, h.inserted.words) }

func (h hunk) changed() bool { return h.deleted.bytes+h.inserted.bytes > 0 }

// absorbIslands joins the last hunk to those before it for as long as the text
// between them is too slight to be worth keeping.
func absorbIslands(hunks []hunk) []hunk {
	for n := len(hunks); n >= 2; n = len(hunks) {
		left, right := hunks[n-2], hunks[n-1]
		if !left.changed() || !right.changed() || !isIsland(left, right) {
			break
		}
		hunks = append(hunks[:n-2], hunk{
			deleted:  left.deleted.plus(left.kept, right.deleted),
			inserted: left.inserted.plus(left.kept, right.inserted),
			kept:     right.kept,
		})
	}
	return hunks
}

// isIsland reports whether the words kept between two changes are so few, beside
// those changes, that one longer change is easier to read.
func isIsland(left, right hunk) bool {
	words := left.kept.words
	// Between two pure insertions, or two pure deletions, the kept words read on.
	if left.deleted.bytes+right.deleted.bytes == 0 || left.inserted.bytes+right.inserted.bytes == 0 {
		return false
	}
	a, b := left.changedWords(), right.changedWords()
	return words < anchorWords && min(a, b) >= words && a+b > 2*words
}

// spell turns hunks into edits.
func spell(hunks []hunk, before, after string) []Edit {
	var edits []Edit
	add := func(op Op, text string) {
		switch n := len(edits); {
		case text == "":
		case n > 0 && edits[n-1].Op == op:
			edits[n-1].Text += text
		default:
			edits = append(edits, Edit{op, text})
		}
	}
	for _, h := range hunks {
		deleted, inserted := bySentence(before[:h.deleted.bytes], after[:h.inserted.bytes])
		for i := range deleted {
			if i > 0 {
				add(Keep, sentenceBreak)
			}
			add(Delete, deleted[i])
			add(Insert, inserted[i])
		}
		before, after = before[h.deleted.bytes:], after[h.inserted.bytes:]
		add(Keep, before[:h.kept.bytes])
		before, after = before[h.kept.bytes:], after[h.kept.bytes:]
	}
	return edits
}

const sentenceBreak = ". "

// bySentence splits a replacement where both its sides end a sentence, so that
// each new sentence stands next to the one it replaces.
func bySentence(deleted, inserted string) (old, now []string) {
	old, now = strings.Split(deleted, sentenceBreak), strings.Split(inserted, sentenceBreak)
	if len(old) != len(now) {
		return []string{deleted}, []string{inserted}
	}
	return old, now
}

// SameWords reports whether two texts differ at most in spaces and line breaks.
func SameWords(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }
