package lineage

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
)

// A Difference is what changed in some paragraphs between two commits.
type Difference struct {
	From, To string
	// Edits are in the order in which To is read. A removal follows what it followed in From.
	Edits  []Edit
	Unread []Unread
}

// An Edit is what became of one paragraph. Each paragraph of either commit is in one edit at
// most, so taking every Before from the first commit, and adding every After, gives the second.
type Edit struct {
	// Change is Born for a paragraph that was added, and Moved for one with a new path and the same wording.
	Change archive.Change
	// Before is zero for an added paragraph, and After for a removed one.
	Before, After Passage
	// Split marks an added paragraph that was a part of an older one, and Joined
	// a removed one whose words went into another.
	Split, Joined bool
}

// Diff says what changed between two revisions in the paragraphs of a file, a folder or a glob,
// under any name that it ever had. It takes in every paragraph that was there at either revision
// or between them, wherever each revision has it. Neither need be an ancestor of the other.
func (h *History) Diff(path, from, to string) (*Difference, error) {
	d := differ{History: h, inOther: [2]map[string]bool{{}, {}}}
	for s, name := range []string{from, to} {
		commit, err := h.repo.Resolve(name)
		if err != nil {
			return nil, err
		}
		d.ends[s] = commit
	}
	if err := h.Include(d.ends[:]...); err != nil {
		return nil, err
	}
	s, err := choose(h.log.Paths(), []string{path})
	if err == nil && s.unknown != "" {
		err = h.neverHad(s.unknown)
	}
	if err == nil {
		err = h.expect(s.chosen)
	}
	if err != nil {
		return nil, err
	}
	d.unread = notDocumentation(slices.DeleteFunc(s.skipped, d.unchanged))
	d.gather(s.chosen)
	edits := d.edits()
	return &Difference{d.ends[before], d.ends[after], edits, h.withUnreadVersions(d.unread)}, h.err()
}

// A differ works out one Difference.
type differ struct {
	*History
	ends     [2]string // by side, as are the other pairs
	contains [2]func(commit string) bool
	entries  [2][]*entry
	// inOther holds the ids of the paragraphs that were found at each end, which did not list them.
	// If such a one gets no partner, its words are in another paragraph there, by a split or a join.
	inOther [2]map[string]bool
	unread  []Unread
}

// An entry is a paragraph at one end.
type entry struct {
	position
	latest  *revision
	partner *entry // the same paragraph at the other end
	// wanted is false for one that is here only because a wanted one may descend from it.
	wanted bool
}

func (d *differ) unchanged(path string) bool {
	return d.log.Blob(d.ends[before], path) == d.log.Blob(d.ends[after], path)
}

// gather fills the entries: first from the files of each end, and then with whatever each
// end has elsewhere of the paragraphs that were in those files.
func (d *differ) gather(paths []string) {
	names := d.allNames(paths, false)
	var seen []position
	for s, end := range d.ends {
		d.contains[s] = d.log.Ancestry(end)
		there := names
		// A file that has the very name is the one meant, even if one of its other names is in use too.
		if len(paths) == 1 && d.log.Blob(end, paths[0]) != "" {
			there = paths
		}
		for _, p := range d.paragraphsAt(end, there) {
			d.entries[s], seen = append(d.entries[s], &entry{position: p, latest: d.latest(p), wanted: true}), append(seen, p)
		}
	}
	between := slices.DeleteFunc(d.log.Changes(names...), func(c gitrepo.Change) bool {
		return c.New == "" || d.contains[before](c.Commit) == d.contains[after](c.Commit)
	})
	seen = append(seen, d.lastSeen(between)...)
	wanted := map[string]bool{}
	for _, p := range seen {
		wanted[d.latest(p).id] = true
	}
	// The second round finds what became of the wholes that the first found for some parts.
	d.seek(d.seek(seen, wanted), wanted)
}

// paragraphsAt lists the paragraphs that an end has in those of some files that differ between the ends.
func (d *differ) paragraphsAt(end string, paths []string) []position {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		return d.unchanged(path) || d.log.Blob(end, path) == ""
	})
	d.inStage("following pages", len(paths), func(i int) { d.page(end, paths[i]) })
	var positions []position
	for _, path := range paths {
		f := file{path, d.log.Blob(end, path)}
		doc := d.outline(f)
		if doc.unreadable != "" {
			d.unread = append(d.unread, unreadAt(end, path, doc.unreadable))
		}
		for i := range doc.blocks {
			positions = append(positions, position{end, blockRef{f, doc, i}})
		}
	}
	return positions
}

// seek adds an entry for each of some paragraphs at each end that has it and does not
// list it yet. It returns their positions.
func (d *differ) seek(paragraphs []position, wanted map[string]bool) (added []position) {
	for s := range d.ends {
		ids, listed := map[string]bool{}, map[blockRef]bool{}
		for _, e := range d.entries[s] {
			ids[e.latest.id], listed[e.blockRef] = true, true
		}
		missing := slices.DeleteFunc(slices.Clone(paragraphs), func(p position) bool { return ids[d.latest(p).id] })
		found := make([]*entry, len(missing))
		d.inParallel(len(missing), func(i int) { found[i] = d.entryFor(d.latest(missing[i]), side(s)) })
		for i, e := range found {
			if e == nil {
				continue
			}
			d.inOther[s][d.latest(missing[i]).id] = true
			if !listed[e.blockRef] && !d.unchanged(e.path) {
				e.wanted, listed[e.blockRef] = wanted[e.latest.id], true
				d.entries[s], added = append(d.entries[s], e), append(added, e.position)
			}
		}
	}
	return added
}

// entryFor finds a paragraph at one end, by going back to a revision that the end contains,
// and forward from there. It may find the whole that the paragraph was or became a part of.
// It returns nil if there is neither.
func (d *differ) entryFor(r *revision, s side) *entry {
	for r != nil && !d.contains[s](r.commit) {
		r = r.previous
	}
	if r == nil {
		return nil
	}
	f := d.forward(r.position, d.ends[s])
	if f.ended() {
		return nil
	}
	return &entry{position: f.last, latest: d.latest(f.last)}
}
