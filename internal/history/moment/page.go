package moment

import (
	"math"
	"slices"
	"strconv"
	"time"

	"letopis/internal/history/archive"
)

// A Page is one page of a stored manual, at any of the manual's moments.
type Page struct {
	Manual *archive.Manual
	archive.Moments
}

// A Passage is a block at one moment. It is zero where the paragraph is absent.
type Passage struct {
	archive.MomentBlock
	Path  string
	Place archive.Place
}

// An Edit is a Row with its passages.
type Edit struct {
	Change        archive.Change
	Before, After Passage
}

// Crosses reports whether the paragraph came from another page, or went to one.
func (e Edit) Crosses() bool {
	return e.Before.ID != "" && e.After.ID != "" && e.Before.Place != e.After.Place
}

// Shows reports whether a reader of the page would see a change. A new name for its file is none.
func (e Edit) Shows() bool { return e.Change != "" && (e.Change != archive.Moved || e.Crosses()) }

// Rank orders the moments of a manual, and reports false for a name that is none of them.
func Rank(m *archive.Manual, name string) (int64, bool) {
	if name == archive.Now {
		return math.MaxInt64, true
	}
	if len(m.Releases) == 0 {
		day, err := time.Parse(time.DateOnly, name)
		return day.Unix(), err == nil
	}
	i := slices.IndexFunc(m.Releases, func(r archive.Release) bool { return r.Name == name })
	return int64(i), i >= 0
}

// At returns the state of the page at a moment that Rank knows.
func (p Page) At(name string) []Passage {
	rank, _ := Rank(p.Manual, name)
	for _, s := range slices.Backward(p.States) {
		if since, known := Rank(p.Manual, s.Since); known && since <= rank {
			return p.passages(s)
		}
	}
	return nil
}

func (p Page) passages(s archive.PageState) (passages []Passage) {
	for _, part := range s.Parts {
		for _, i := range part.Blocks {
			passages = append(passages, Passage{p.Blocks[i], part.Path, part.Place})
		}
	}
	return passages
}

// Compare returns the page as it reads at one moment, with what became of each
// paragraph since another. The paragraphs that did not change are among the edits.
func (p Page) Compare(from, to string) []Edit { return compare(p.At(from), p.At(to)) }

func compare(from, to []Passage) []Edit {
	rows := Pair(blocksOf(from), blocksOf(to))
	edits := make([]Edit, len(rows))
	for i, row := range rows {
		if edits[i].Change = row.Change; row.From != None {
			edits[i].Before = from[row.From]
		}
		if row.To != None {
			edits[i].After = to[row.To]
		}
	}
	return edits
}

func blocksOf(state []Passage) []Block {
	blocks := make([]Block, len(state))
	for i, p := range state {
		blocks[i] = Block{
			ID: p.ID, Wholes: p.Wholes, Place: p.Place, Path: p.Path, Wording: Wording(p.Text, p.Kind == archive.KindCode),
		}
	}
	return blocks
}

// Wordings gives each of the Blocks a number, which is the same for those that have the same Wording.
func (p Page) Wordings() []int {
	numbers, known := make([]int, len(p.Blocks)), make(map[string]int, len(p.Blocks))
	for i, b := range p.Blocks {
		wording := Wording(b.Text, b.Kind == archive.KindCode)
		if _, ok := known[wording]; !ok {
			known[wording] = len(known)
		}
		numbers[i] = known[wording]
	}
	return numbers
}

// A Step is what one release, or one day, did to a page.
type Step struct {
	// To is the release, the day or archive.Now. From is the moment before it, and is empty for the first release.
	From, To string
	Totals   Totals
}

// Steps returns the moments at which the page changed, oldest first. A paragraph that
// was reworded as it moved between two pages is in a step of each.
func (p Page) Steps() (steps []Step) {
	all := make([]Block, len(p.Blocks))
	for i, wording := range p.Wordings() {
		all[i] = Block{ID: p.Blocks[i].ID, Wholes: p.Blocks[i].Wholes, Wording: strconv.Itoa(wording)}
	}
	var last []Block
	for _, s := range p.States {
		if _, known := Rank(p.Manual, s.Since); !known {
			continue
		}
		state := make([]Block, 0, len(last))
		for _, part := range s.Parts {
			for _, i := range part.Blocks {
				b := all[i]
				b.Place, b.Path = part.Place, part.Path
				state = append(state, b)
			}
		}
		var totals Totals
		for _, row := range Pair(last, state) {
			totals.add(row.Change, row.Change == archive.Moved && last[row.From].Place != state[row.To].Place)
		}
		if last = state; totals.Sum() > 0 {
			steps = append(steps, Step{Before(p.Manual, s.Since), s.Since, totals})
		}
	}
	return steps
}

// Before returns the moment before one that Rank knows, or "" for the first release.
func Before(m *archive.Manual, name string) string {
	rank, _ := Rank(m, name)
	switch {
	case len(m.Releases) == 0:
		return time.Unix(min(rank, m.Date.Unix()), 0).UTC().AddDate(0, 0, -1).Format(time.DateOnly)
	case rank == 0:
		return ""
	}
	return m.Releases[min(rank, int64(len(m.Releases)))-1].Name
}

// Totals count paragraphs. Moved ones came from another page, or went to one, with the same wording.
type Totals struct{ Reworded, Added, Removed, Moved int }

// Sum counts all the paragraphs that changed.
func (t Totals) Sum() int { return t.Reworded + t.Added + t.Removed + t.Moved }

// Plus returns the totals of both.
func (t Totals) Plus(u Totals) Totals {
	return Totals{t.Reworded + u.Reworded, t.Added + u.Added, t.Removed + u.Removed, t.Moved + u.Moved}
}

// Count sums up the edits that show.
func Count(edits []Edit) (t Totals) {
	for _, e := range edits {
		t.add(e.Change, e.Crosses())
	}
	return t
}

func (t *Totals) add(change archive.Change, crosses bool) {
	switch {
	case change == archive.Reworded:
		t.Reworded++
	case change == archive.Born:
		t.Added++
	case change == archive.Removed:
		t.Removed++
	case change == archive.Moved && crosses:
		t.Moved++
	}
}
