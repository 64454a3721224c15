package lineage

import (
	"iter"
	"maps"
	"slices"

	"letopis/internal/history/gitrepo"
)

// A reach is the paragraphs that some pages have had, and the files in which those have stood.
type reach struct {
	*History
	// paths are the pages as they were asked for, and names all the paths that they ever had. Both are sorted.
	paths, names []string
	ends         []*end
	// ignored tells the files that are left out of every state.
	ignored func(path string) bool

	// arrivals has a key for the id of each paragraph. For one that came from another file it holds
	// the commits that brought it, of which each branch may have its own. arrived lists those ids in order.
	arrivals map[string][]string
	arrived  []string
	homes    map[string]bool
	noted    map[*revision]bool
}

func (h *History) newReach(paths []string, ends []*end) *reach {
	return &reach{
		History: h, paths: paths, names: h.allNames(paths, false), ends: ends, ignored: func(string) bool { return false },
		arrivals: map[string][]string{}, homes: map[string]bool{}, noted: map[*revision]bool{},
	}
}

// filesAt lists the files that are the pages at an end. A file that has the very
// name of a page is the one meant, even if one of its other names is in use too.
func (r *reach) filesAt(at *end) []string {
	if len(r.paths) == 1 && r.log.Blob(at.commit, r.paths[0]) != "" {
		return r.paths
	}
	return slices.DeleteFunc(slices.Clone(r.names), func(path string) bool {
		return r.log.Blob(at.commit, path) == "" || r.ignored(path)
	})
}

// paragraphsOf yields the paragraphs of a version, which may be nil, each with its latest revision.
func (h *History) paragraphsOf(v *version) iter.Seq2[position, *revision] {
	return func(yield func(position, *revision) bool) {
		for i := 0; v != nil && i < len(v.doc.blocks); i++ {
			if !yield(v.at(i), h.latestIn(v, i)) {
				return
			}
		}
	}
}

// gather finds the paragraphs that the pages have at the ends or had at the commits that count, and
// follows them through those commits. Counting more commits only adds paragraphs that no comparison of
// the same ends has a row for. It runs the slow part through stage, which may use all cores.
func (r *reach) gather(counts func(commit string) bool, stage func(name string, n int, work func(i int))) {
	made := slices.DeleteFunc(r.log.Changes(r.names...), func(c gitrepo.Change) bool { return !counts(c.Commit) })
	slices.Reverse(made) // so that each step back finds its answer waiting
	for _, at := range r.ends {
		for _, path := range r.filesAt(at) {
			if c, err := r.log.LastChange(at.commit, path); err == nil && !counts(c.Commit) {
				made = append(made, c)
			}
		}
	}
	versions := make([]*version, len(made))
	stage("following pages", len(made), func(i int) {
		versions[i] = r.versionMadeBy(made[i])
		for range r.paragraphsOf(versions[i]) {
			continue
		}
	})
	for _, v := range versions {
		for _, latest := range r.paragraphsOf(v) {
			r.note(latest)
		}
	}
	for _, at := range r.ends {
		if at.beside != "" {
			for _, e := range r.entriesIn(r.filesAt(at), at) {
				r.note(r.original(e.blockRef, e.latest, at))
			}
		}
	}
	slices.Sort(r.arrived)
	r.followOut(counts)
}

// note takes in a paragraph with its past: the files that it stood in, and how it came to the pages.
func (r *reach) note(latest *revision) {
	if r.noted[latest] {
		return
	}
	r.noted[latest] = true
	first, arrival := latest.first(), (*revision)(nil)
	for at := latest; at != first.previous; at = at.previous {
		r.homes[at.path] = true
		if _, own := slices.BinarySearch(r.names, at.path); own {
			arrival = at
		}
	}
	arrivals := r.arrivals[latest.id]
	if arrival != nil && arrival != first && !slices.Contains(arrivals, arrival.commit) {
		if arrivals = append(arrivals, arrival.commit); len(arrivals) == 1 {
			r.arrived = append(r.arrived, latest.id)
		}
	}
	r.arrivals[latest.id] = arrivals
}

// followOut adds the files to which the commits that count took any of the paragraphs, and so on from those.
func (r *reach) followOut(counts func(commit string) bool) {
	for todo := slices.Collect(maps.Keys(r.homes)); len(todo) > 0 && r.err() == nil; todo = todo[1:] {
		for _, c := range r.log.Changes(todo[0]) {
			if c.Old == "" || !counts(c.Commit) {
				continue
			}
			for _, p := range r.takenOut(c) {
				if path := r.nextHome(p, c.Commit); path != "" && !r.homes[path] {
					r.homes[path], todo = true, append(todo, path)
				}
			}
		}
	}
}

// takenOut lists those of the paragraphs that a change took out of its file, as they stood before it.
func (r *reach) takenOut(c gitrepo.Change) (taken []position) {
	parent := r.parents(c.Commit)[0]
	for _, p := range r.leavers.get(c, func() []position { return r.leftIn(parent, c) }) {
		if _, had := r.arrivals[r.latest(p).id]; had {
			taken = append(taken, position{parent, p.blockRef})
		}
	}
	return taken
}

// leftIn lists the paragraphs that a file had before a change, and has no longer.
func (h *History) leftIn(parent string, c gitrepo.Change) (left []position) {
	kept := map[string]bool{}
	for _, latest := range h.paragraphsOf(h.versionMadeBy(c)) {
		kept[latest.id] = true
	}
	for p, latest := range h.paragraphsOf(h.versionIn(parent, c.Path)) {
		if !kept[latest.id] {
			left = append(left, p)
		}
	}
	return left
}

// nextHome returns the file to which a child of its commit took a paragraph, or "" if it was removed for good.
func (r *reach) nextHome(p position, child string) string {
	if next := r.stepForward(p, child); !next.ended() {
		return next.last.path
	}
	// If it was restored, that was on the way to the last of the ends that know of its removal.
	for _, at := range slices.Backward(r.ends) {
		if at.contains(child) {
			back, _ := r.afterDeletion(p, child, at.commit)
			return back.path
		}
	}
	return ""
}
