package lineage

import (
	"cmp"
	"slices"

	"letopis/internal/history/archive"
)

// edits pairs the entries of the two ends, by the surest evidence first, and describes the pairs.
func (d *differ) edits() []Edit {
	for _, entries := range d.entries {
		slices.SortFunc(entries, inReadingOrder)
	}
	wording := func(e *entry) string { return e.block().key.Value() }
	d.pairBy(func(e *entry) [2]string { return [2]string{e.latest.id, wording(e)} })
	d.pairBy(func(e *entry) [2]string { return [2]string{e.latest.id} })
	// A paragraph that was backported, or was removed and written again, has two ids. But
	// a stock phrase that leaves one page and appears on another has not moved.
	d.pairBy(func(e *entry) [2]string { return [2]string{e.path, wording(e)} })
	d.pairBy(func(e *entry) [2]string {
		if e.block().words().count < minWords {
			return [2]string{e.path, wording(e)}
		}
		return [2]string{"", wording(e)}
	})
	d.pairParts()
	d.pairBackports()
	return d.describePairs()
}

func inReadingOrder(a, b *entry) int {
	return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.index, b.index))
}

func pair(a, b *entry) { a.partner, b.partner = b, a }

// unpaired lists the entries of one end that have no partner yet.
func (d *differ) unpaired(s side) []*entry {
	return slices.DeleteFunc(slices.Clone(d.entries[s]), func(e *entry) bool { return e.partner != nil })
}

// pairBy pairs the unpaired entries that have the same key, in their order.
func (d *differ) pairBy(key func(*entry) [2]string) {
	waiting := map[[2]string][]*entry{}
	for _, e := range d.unpaired(before) {
		waiting[key(e)] = append(waiting[key(e)], e)
	}
	for _, e := range d.unpaired(after) {
		if olds := waiting[key(e)]; len(olds) > 0 {
			pair(olds[0], e)
			waiting[key(e)] = olds[1:]
		}
	}
}

// pairParts pairs a paragraph whose heir is gone with another part of it that is left.
func (d *differ) pairParts() {
	for _, s := range []side{after, before} {
		wholes := map[string]*entry{}
		for _, e := range d.unpaired(s.other()) {
			wholes[e.latest.id] = e
		}
		for _, part := range d.unpaired(s) {
			// A part that had parted before the other end was a paragraph of its own there.
			r := part.latest
			for r != nil && !d.contains[s.other()](r.commit) {
				r = r.previous
			}
			if r != nil && wholes[r.id] != nil && wholes[r.id].partner == nil {
				pair(wholes[r.id], part)
			}
		}
	}
}

// pairBackports pairs the paragraphs that were born on both sides of a fork, and differ in
// wording. They have no history in common, so the two ends are compared directly.
func (d *differ) pairBackports() {
	unknownTo := func(s side, e *entry) bool { return !d.contains[s](e.latest.chain()[0].commit) }
	newer := map[blockRef]*entry{}
	for _, e := range d.unpaired(after) {
		if unknownTo(before, e) {
			newer[e.blockRef] = e
		}
	}
	for _, e := range d.unpaired(before) {
		if len(newer) == 0 || !unknownTo(after, e) {
			continue
		}
		if heir, ok := d.compare(d.ends[before], d.ends[after]).heir(e.blockRef); ok && newer[heir] != nil {
			pair(e, newer[heir])
		}
	}
}

// describePairs turns the entries into edits, in the order of reading.
func (d *differ) describePairs() []Edit {
	type placed struct {
		Edit
		beside *entry
	}
	var edits []placed
	for _, e := range d.entries[after] {
		edit := Edit{Change: archive.Born, After: e.passage(e.latest.id), Split: d.inOther[before][e.latest.id]}
		if old := e.partner; old != nil {
			edit = Edit{Change: changeBetween(old.blockRef, e.blockRef), Before: old.passage(old.latest.id), After: edit.After}
		}
		if edit.Change != "" && (e.wanted || e.partner != nil && e.partner.wanted) {
			edits = append(edits, placed{edit, e})
		}
	}
	for i, e := range d.entries[before] {
		if e.partner == nil && e.wanted {
			edit := Edit{Change: archive.Removed, Before: e.passage(e.latest.id), Joined: d.inOther[after][e.latest.id]}
			edits = append(edits, placed{edit, d.placeOfRemoval(i)})
		}
	}
	slices.SortStableFunc(edits, func(a, b placed) int { return inReadingOrder(a.beside, b.beside) })
	ordered := make([]Edit, len(edits))
	for i, e := range edits {
		ordered[i] = e.Edit
	}
	return ordered
}

// placeOfRemoval returns the place at the later end after which the i-th entry of the earlier
// one would stand: that of the nearest paragraph above it that is left, or else the top of its page.
func (d *differ) placeOfRemoval(i int) *entry {
	olds, top := d.entries[before], &entry{}
	top.path, top.index = olds[i].path, -1
	for above := i - 1; above >= 0 && olds[above].path == olds[i].path; above-- {
		if olds[above].partner != nil {
			return olds[above].partner
		}
	}
	for below := i + 1; below < len(olds) && olds[below].path == olds[i].path; below++ {
		if olds[below].partner != nil {
			top.path = olds[below].partner.path
			break
		}
	}
	return top
}
