package lineage

import (
	"maps"
	"slices"

	"letopis/internal/history/gitrepo"
)

// A pageHistory holds what is needed to give the state of some pages at each of some snapshots: the
// paragraphs that the pages have had, and the files in which those have stood.
type pageHistory struct {
	*History
	// paths are the pages as they were asked for, and names all the paths that they ever had. Both are sorted.
	paths, names []string
	snapshots    []*snapshot
	// ignored reports whether a file is left out of every state.
	ignored func(path string) bool

	// arrivals has a key for the id of every paragraph. If the paragraph came from another file, the
	// value lists the commits that brought it. There may be several, since each branch may have its own.
	arrivals map[string][]string
	// arrived lists, in order, the ids of the paragraphs that came from other files.
	arrived []string
	// stoodAt is the set of the paths at which any of the paragraphs has stood.
	stoodAt map[string]bool
	// noted is the set of the revisions that note has already seen.
	noted map[*revision]bool
}

func (h *History) newPageHistory(paths []string, snapshots []*snapshot) *pageHistory {
	return &pageHistory{
		History: h, paths: paths, names: h.allNames(paths, renamesOnly), snapshots: snapshots,
		ignored:  func(string) bool { return false },
		arrivals: map[string][]string{}, stoodAt: map[string]bool{}, noted: map[*revision]bool{},
	}
}

// filesAt lists the paths that the pages have at a snapshot. If one page was asked for and its own path
// is there, that is the answer, even if another file now has one of its former names.
func (ph *pageHistory) filesAt(at *snapshot) []string {
	if len(ph.paths) == 1 && ph.log.Blob(at.commit, ph.paths[0]) != "" {
		return ph.paths
	}
	return slices.DeleteFunc(slices.Clone(ph.names), func(path string) bool {
		return ph.log.Blob(at.commit, path) == "" || ph.ignored(path)
	})
}

// gather finds the paragraphs that the pages have at the snapshots or had at a relevant commit, and
// follows them through those commits. The commits between two snapshots must be relevant if the two are
// to be compared. Further commits do no harm, since the paragraphs that they add show in no such comparison.
// The slow part runs through inParallel.
func (ph *pageHistory) gather(relevant func(commit string) bool, inParallel func(n int, work func(i int))) {
	made := slices.DeleteFunc(ph.log.Changes(ph.names...), func(c gitrepo.Change) bool { return !relevant(c.Commit) })
	slices.Reverse(made) // so that each step back finds its answer waiting
	for _, at := range ph.snapshots {
		for _, path := range ph.filesAt(at) {
			if c, err := ph.log.LastChange(at.commit, path); err == nil && !relevant(c.Commit) {
				made = append(made, c)
			}
		}
	}
	versions := make([]*version, len(made))
	inParallel(len(made), func(i int) {
		versions[i] = ph.versionMadeBy(made[i])
		ph.followAll(versions[i])
	})
	for _, v := range versions {
		for _, latest := range ph.paragraphsOf(v) {
			ph.note(latest)
		}
	}
	for _, at := range ph.snapshots {
		if at.beside != "" {
			for _, e := range ph.blocksIn(ph.filesAt(at), at) {
				ph.note(ph.original(e.blockRef, e.latest, at))
			}
		}
	}
	slices.Sort(ph.arrived)
	ph.followOut(relevant)
}

// note records a paragraph with its past: the files that it stood in, and how it came to the pages.
func (ph *pageHistory) note(latest *revision) {
	if ph.noted[latest] {
		return
	}
	ph.noted[latest] = true
	first, arrival := latest.first(), (*revision)(nil)
	for at := latest; at != first.previous; at = at.previous {
		ph.stoodAt[at.path] = true
		if _, own := slices.BinarySearch(ph.names, at.path); own {
			arrival = at
		}
	}
	arrivals := ph.arrivals[latest.id]
	if arrival != nil && arrival != first && !slices.Contains(arrivals, arrival.commit) {
		if arrivals = append(arrivals, arrival.commit); len(arrivals) == 1 {
			ph.arrived = append(ph.arrived, latest.id)
		}
	}
	ph.arrivals[latest.id] = arrivals
}

// followOut adds the files to which relevant commits moved any of the paragraphs, and follows them on from there.
func (ph *pageHistory) followOut(relevant func(commit string) bool) {
	for todo := slices.Collect(maps.Keys(ph.stoodAt)); len(todo) > 0 && ph.err() == nil; todo = todo[1:] {
		for _, c := range ph.log.Changes(todo[0]) {
			if c.Old == "" || !relevant(c.Commit) {
				continue
			}
			for _, p := range ph.takenOut(c) {
				if path := ph.nextPath(p, c.Commit); path != "" && !ph.stoodAt[path] {
					ph.stoodAt[path], todo = true, append(todo, path)
				}
			}
		}
	}
}

// takenOut lists the pages' paragraphs that a change took out of its file, as they stood before it.
func (ph *pageHistory) takenOut(c gitrepo.Change) (taken []position) {
	parent := ph.parents(c.Commit)[0]
	for _, p := range ph.leavers.get(c, func() []position { return ph.leftIn(parent, c) }) {
		if _, had := ph.arrivals[ph.latest(p).id]; had {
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

// nextPath returns the path to which the commit child moved a paragraph, or "" if it removed it for good.
func (ph *pageHistory) nextPath(p position, child string) string {
	if next := ph.stepForward(p, child); !next.ended() {
		return next.last.path
	}
	// It may have been restored soon after. Look on the way to the last snapshot that contains the removal.
	for _, at := range slices.Backward(ph.snapshots) {
		if at.contains(child) {
			back, _ := ph.afterDeletion(p, child, at.commit)
			return back.path
		}
	}
	return ""
}
