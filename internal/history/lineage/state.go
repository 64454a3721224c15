package lineage

import (
	"maps"
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
)

// An end is a commit at which the state of some pages is wanted.
type end struct {
	commit   string
	contains func(commit string) bool
	// beside is what the default branch held on the commit's day, if that branch lacks the
	// commit itself. onDefault is then the test of what that branch contains.
	beside    string
	onDefault func(commit string) bool
}

// endsAt reads the history of some commits, given by their full hashes.
func (h *History) endsAt(commits []string) ([]*end, error) {
	line, err := h.repo.DefaultLine()
	if err != nil {
		return nil, err
	}
	if err := h.Include(append(slices.Clone(commits), line[0].Commit)...); err != nil {
		return nil, err
	}
	times, err := h.repo.Committed(commits)
	onDefault := h.log.Ancestry(line[0].Commit)
	ends := make([]*end, len(commits))
	for i, commit := range commits {
		if ends[i] = (&end{commit: commit, contains: h.log.Ancestry(commit)}); !onDefault(commit) {
			ends[i].beside, ends[i].onDefault = line.OnDay(times[commit]), onDefault
		}
	}
	return ends, err
}

// An entry is a paragraph in the state of a page. One that is lost has only its id and place.
type entry struct {
	position
	latest *revision
	id     string
	place  archive.Place
}

// stateAt returns the paragraphs of the pages at an end, and then those of
// their past and future paragraphs that the end has elsewhere or has lost.
func (r *reach) stateAt(at *end) []entry {
	own := r.filesAt(at)
	state := r.entriesIn(own, at)
	for _, path := range slices.Sorted(maps.Keys(r.homes)) {
		if _, isOwn := slices.BinarySearch(own, path); isOwn || r.ignored(path) {
			continue
		}
		var coming, away []entry
		for p, latest := range r.paragraphsOf(r.versionIn(at.commit, path)) {
			switch arrivals, had := r.arrivals[latest.id]; {
			case len(arrivals) > 0 && !slices.ContainsFunc(arrivals, at.contains):
				coming = append(coming, entry{p, latest, latest.id, archive.Coming})
			case had:
				away = append(away, entry{p, latest, latest.id, archive.Away})
			}
		}
		state = append(append(state, coming...), away...)
	}
	standing := map[string]bool{}
	for _, e := range state {
		standing[e.id] = true
	}
	for _, id := range r.arrived {
		if !standing[id] && slices.ContainsFunc(r.arrivals[id], at.contains) {
			state = append(state, entry{id: id, place: archive.Lost})
		}
	}
	return state
}

// entriesIn lists the paragraphs of the pages' own files at an end.
func (r *reach) entriesIn(paths []string, at *end) (entries []entry) {
	for _, path := range paths {
		for p, latest := range r.paragraphsOf(r.versionIn(at.commit, path)) {
			entries = append(entries, entry{p, latest, r.original(p.blockRef, latest, at).id, archive.Here})
		}
	}
	return entries
}

// original returns, for a paragraph that was backported to a release branch, the revision of its
// original on the default branch. The two have no history in common, so the end is compared
// directly with what that branch held on the same day. For any other paragraph it returns latest.
func (h *History) original(p blockRef, latest *revision, at *end) *revision {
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

// versionIn returns the version of a file that a commit has, or nil. Unlike versionAt, it
// remembers nothing of the commit, so it suits asking about many files at many commits.
func (h *History) versionIn(commit, path string) *version {
	if h.log.Blob(commit, path) == "" {
		return nil
	}
	c, err := h.log.LastChange(commit, path)
	if h.fail(err); err != nil {
		return nil
	}
	return h.versionMadeBy(c)
}

func (h *History) versionMadeBy(c gitrepo.Change) *version {
	if c.New == "" {
		return nil
	}
	return h.versionAt(c.Commit, c.Path)
}

// first returns the revision with which a paragraph got its id.
func (r *revision) first() *revision {
	for r.previous != nil && r.previous.id == r.id {
		r = r.previous
	}
	return r
}

// wholes lists the ids of the paragraphs that this one was split from, the nearest first.
func (r *revision) wholes() (ids []string) {
	for r = r.first().previous; r != nil; r = r.first().previous {
		ids = append(ids, r.id)
	}
	return ids
}
