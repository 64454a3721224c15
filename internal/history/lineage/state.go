package lineage

import (
	"maps"
	"slices"

	"letopis/internal/history/archive"
)

// A snapshot is a commit at which the state of some pages is wanted.
type snapshot struct {
	commit string
	// contains reports whether a commit is this one or its ancestor.
	contains func(commit string) bool
	// These two are set only if the commit is off the default branch, as a release often is. beside is
	// the default branch's commit of the same day, and onDefault reports whether that branch has a commit.
	beside    string
	onDefault func(commit string) bool
}

// snapshotsAt makes a snapshot of each of some commits, given by their full hashes, and reads their history.
func (h *History) snapshotsAt(commits []string) ([]*snapshot, error) {
	line, err := h.repo.DefaultLine()
	if err != nil {
		return nil, err
	}
	if err := h.Include(append(slices.Clone(commits), line[0].Commit)...); err != nil {
		return nil, err
	}
	times, err := h.repo.Committed(commits)
	onDefault := h.log.Ancestry(line[0].Commit)
	snapshots := make([]*snapshot, len(commits))
	for i, commit := range commits {
		snapshots[i] = &snapshot{commit: commit, contains: h.log.Ancestry(commit)}
		if !onDefault(commit) {
			snapshots[i].beside, snapshots[i].onDefault = line.OnDay(times[commit]), onDefault
		}
	}
	return snapshots, err
}

// A stateBlock is a paragraph in the state of a page. If its place is Lost, only its id is set.
type stateBlock struct {
	position
	latest *revision
	id     string
	place  archive.Place
}

// stateAt returns the state of the pages at a snapshot. It lists their paragraphs (Here), then those in
// other files that will move to the pages (Coming) or have moved from them (Away), and last those that
// came from other files and have been removed since (Lost).
func (ph *pageHistory) stateAt(at *snapshot) []stateBlock {
	own := ph.filesAt(at)
	state := ph.blocksIn(own, at)
	for _, path := range slices.Sorted(maps.Keys(ph.stoodAt)) {
		if _, isOwn := slices.BinarySearch(own, path); isOwn || ph.ignored(path) {
			continue
		}
		var coming, away []stateBlock
		for p, latest := range ph.paragraphsOf(ph.versionIn(at.commit, path)) {
			switch arrivals, had := ph.arrivals[latest.id]; {
			case len(arrivals) > 0 && !slices.ContainsFunc(arrivals, at.contains):
				coming = append(coming, stateBlock{p, latest, latest.id, archive.Coming})
			case had:
				away = append(away, stateBlock{p, latest, latest.id, archive.Away})
			}
		}
		state = append(append(state, coming...), away...)
	}
	standing := map[string]bool{}
	for _, e := range state {
		standing[e.id] = true
	}
	for _, id := range ph.arrived {
		if !standing[id] && slices.ContainsFunc(ph.arrivals[id], at.contains) {
			state = append(state, stateBlock{id: id, place: archive.Lost})
		}
	}
	return state
}

// blocksIn lists the paragraphs of the pages' own files at a snapshot.
func (ph *pageHistory) blocksIn(paths []string, at *snapshot) (blocks []stateBlock) {
	for _, path := range paths {
		for p, latest := range ph.paragraphsOf(ph.versionIn(at.commit, path)) {
			blocks = append(blocks, stateBlock{p, latest, ph.original(p.blockRef, latest, at).id, archive.Here})
		}
	}
	return blocks
}

// original returns, for a paragraph that was backported to a release branch, the revision of its
// original on the default branch. The two have no history in common, so the snapshot is compared
// directly with what that branch held on the same day. For any other paragraph it returns latest.
func (h *History) original(p blockRef, latest *revision, at *snapshot) *revision {
	if at.beside == "" || at.onDefault(latest.first().commit) {
		return latest
	}
	ok := true
	if h.log.Blob(at.beside, p.path) != p.blob {
		p, ok = h.compare(at.commit, at.beside).heir(p)
	}
	if ok {
		if original := h.latest(position{at.beside, p}); !at.contains(original.first().commit) {
			return original
		}
	}
	return latest
}
