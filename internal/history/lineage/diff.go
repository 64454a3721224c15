package lineage

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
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
// under any name that it ever had. It takes in every paragraph that was there at either revision,
// wherever the other has it, and those that came there and were removed between the two.
// Neither need be an ancestor of the other.
func (h *History) Diff(path, from, to string) (*Difference, error) {
	commits := []string{from, to}
	for s, name := range commits {
		commit, err := h.repo.Resolve(name)
		if err != nil {
			return nil, err
		}
		commits[s] = commit
	}
	snapshots, err := h.snapshotsAt(commits)
	if err != nil {
		return nil, err
	}
	s, err := h.chooseEver(path)
	if err != nil {
		return nil, err
	}
	unchanged := func(path string) bool { return h.log.Blob(commits[before], path) == h.log.Blob(commits[after], path) }
	unread := notDocumentation(slices.DeleteFunc(s.skipped, unchanged))

	ph := h.newPageHistory(s.chosen, snapshots)
	if len(s.chosen) > 1 {
		ph.ignored = unchanged // most of a folder, as a rule
	}
	between := func(commit string) bool {
		return snapshots[before].contains(commit) != snapshots[after].contains(commit)
	}
	ph.gather(between, func(n int, work func(int)) { h.inStage("following pages", n, work) })
	for _, at := range snapshots {
		for _, path := range ph.filesAt(at) {
			reason := h.outline(file{path, h.log.Blob(at.commit, path)}).unreadable
			if reason != "" && !unchanged(path) {
				unread = append(unread, unreadAt(at.commit, path, reason))
			}
		}
	}
	edits := ph.edits()
	return &Difference{commits[before], commits[after], edits, h.withUnreadVersions(unread)}, h.err()
}

// edits compares the states at the two snapshots of a diff.
func (ph *pageHistory) edits() (edits []Edit) {
	old, current := ph.stateAt(ph.snapshots[before]), ph.stateAt(ph.snapshots[after])
	for _, row := range moment.Pair(ph.blocksOf(old), ph.blocksOf(current)) {
		if row.Change == "" {
			continue
		}
		edit := Edit{Change: row.Change}
		if row.From != moment.None {
			e := old[row.From]
			edit.Before, edit.Joined = e.passage(e.id), row.To == moment.None && ph.livesAt(e.latest, ph.snapshots[after])
		}
		if row.To != moment.None {
			e := current[row.To]
			edit.After, edit.Split = e.passage(e.id), row.From == moment.None &&
				ph.livesAt(e.latest, ph.snapshots[before])
		}
		edits = append(edits, edit)
	}
	return edits
}

// blocksOf gives a state the form in which package moment pairs it with another.
func (ph *pageHistory) blocksOf(state []stateBlock) []moment.Block {
	blocks := make([]moment.Block, len(state))
	for i, e := range state {
		blocks[i] = moment.Block{ID: e.id, Place: e.place}
		if e.place == archive.Lost {
			continue
		}
		blocks[i].Path, blocks[i].Wording, blocks[i].Wholes = e.path, e.block().key.Value(), e.latest.wholes()
		// A stock phrase that leaves one page and appears on another has not moved.
		if len(ph.paths) > 1 && e.block().words().count < minWords {
			blocks[i].Scope = e.path
		}
	}
	return blocks
}

// livesAt reports whether a paragraph's words are at a snapshot, by themselves or as a part of another
// paragraph. It goes back to a revision that the snapshot contains, and forward from there.
func (h *History) livesAt(r *revision, at *snapshot) bool {
	for r != nil && !at.contains(r.commit) {
		r = r.previous
	}
	return r != nil && !h.forward(r.position, at.commit).ended()
}
