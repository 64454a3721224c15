package lineage

import (
	"maps"
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
)

// A Moment is a commit, given by its full hash, under the name by which readers know it.
type Moment struct{ Name, Commit string }

// Calendar lists the moments of a manual that ends at the tip: the releases that have any of its pages and
// then the tip, or each day of the tip's line if there are no such releases. Where the default branch
// goes on past the tip, the releases that were made later are left out.
func (h *History) Calendar(pages []string) (moments []Moment, releases []archive.Release, err error) {
	tagged, err := h.repo.Releases()
	if err != nil {
		return nil, nil, err
	}
	line, err := h.repo.Line(h.tip)
	if err != nil {
		return nil, nil, err
	}
	head, err := h.repo.Resolve("HEAD")
	if err != nil {
		return nil, nil, err
	}
	if h.tip != head {
		tagged = slices.DeleteFunc(tagged, func(r gitrepo.Release) bool { return r.Time.After(line[0].Time) })
	}
	var commits []string
	for _, r := range tagged {
		commits = append(commits, r.Commit)
	}
	if err := h.Include(commits...); err != nil {
		return nil, nil, err
	}
	names := h.allNames(pages, renamesOnly)
	for _, r := range tagged {
		if slices.ContainsFunc(names, func(path string) bool { return h.log.Blob(r.Commit, path) != "" }) {
			moments = append(moments, Moment{r.Name, r.Commit})
			releases = append(releases, archive.Release{Name: r.Name, Date: r.Time})
		}
	}
	if len(releases) > 0 {
		return append(moments, Moment{archive.Now, h.tip}), releases, h.err()
	}
	for _, d := range line.Days() {
		moments = append(moments, Moment{d.Time.Format(time.DateOnly), d.Commit})
	}
	return moments, nil, h.err()
}

// Moments returns the states of each of some pages at some moments. Pairing two states of a page with
// moment.Pair gives the same edits as Diff does for those commits. All text goes through mask.
func (h *History) Moments(pages []string, moments []Moment, mask func(string) string) ([]archive.Moments, error) {
	commits := make([]string, len(moments))
	for i, m := range moments {
		commits[i] = m.Commit
	}
	snapshots, err := h.snapshotsAt(commits)
	if err != nil {
		return nil, err
	}
	known := memo[string, bool]{}
	relevant := func(commit string) bool {
		return known.get(commit, func() bool {
			return slices.ContainsFunc(snapshots, func(at *snapshot) bool { return at.contains(commit) })
		})
	}
	all := make([]archive.Moments, len(pages))
	h.inStage("reading pages at each moment", len(pages), func(i int) {
		ph := h.newPageHistory(pages[i:i+1], snapshots)
		ph.gather(relevant, h.inParallel)
		all[i] = ph.moments(moments, mask)
	})
	return all, h.err()
}

// moments returns the state at each snapshot where it differs from the one before.
func (ph *pageHistory) moments(moments []Moment, mask func(string) string) archive.Moments {
	table := blockTable{
		store: ph.store, mask: mask,
		indexes: map[blockSource]int{}, stored: map[string]int{}, lines: map[string]fileLines{},
	}
	stoodAt := slices.Sorted(maps.Keys(ph.stoodAt))
	var states []archive.PageState
	var last []archive.StatePart
	var lastVersions []*version
	for i, at := range ph.snapshots {
		versions := make([]*version, len(stoodAt))
		for j, path := range stoodAt {
			versions[j] = ph.versionIn(at.commit, path)
		}
		// Most days change none of the files, and then the state is the same. But the id of a backported
		// paragraph depends on the default branch too.
		if i > 0 && slices.Equal(versions, lastVersions) && at.beside == ph.snapshots[i-1].beside {
			continue
		}
		parts := table.partsOf(ph.stateAt(at), ph.filesAt(at))
		if !slices.EqualFunc(parts, last, sameParts) {
			states = append(states, archive.PageState{Since: moments[i].Name, Parts: parts})
		}
		last, lastVersions = parts, versions
	}
	return archive.Moments{Blocks: table.blocks, States: states}
}

func sameParts(a, b archive.StatePart) bool {
	return a.Place == b.Place && a.Path == b.Path && slices.Equal(a.Blocks, b.Blocks)
}
