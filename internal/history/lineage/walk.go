package lineage

import (
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
)

// A tracer walks the history of one commit, its tip, for one paragraph at a time.
type tracer struct {
	*store
	tip string
}

func newTracer(repo *gitrepo.Repo, at string) (*tracer, error) {
	if at == "" {
		at = "HEAD"
	}
	tip, err := repo.Resolve(at)
	return &tracer{newStore(repo), tip}, err
}

// A position is a paragraph as it stands at a commit.
type position struct {
	commit string
	blockRef
}

// An event is what a commit did to a paragraph. Its block is the paragraph after
// the commit or, for a removal, before it.
type event struct {
	position
	change  archive.Change
	byMerge bool // set only for a removal by a merge commit
}

// A history is all that the walk has found out about one paragraph.
type history struct {
	events []event           // oldest first
	refs   map[blockRef]bool // each wording that it had, in each file that it was in
	found  *block            // the wording that a search found, if it was found by its words
	end    position          // where it last stood
}

func (h history) lastEvent() event { return h.events[len(h.events)-1] }

func (h history) removed() bool { return h.lastEvent().change == archive.Removed }

// sameParagraph reports whether two histories are of one paragraph. They are if they
// end in the same place, or if they share a birth and h is a variant that a merge discarded.
func (h history) sameParagraph(other history) bool {
	return h.end.blockRef == other.end.blockRef || h.events[0] == other.events[0] && h.lastEvent().byMerge
}

// links holds the steps of a forward walk: for each new wording, the paragraph that it
// came from. The walk back needs them to return to the same part of a join.
type links map[position]blockRef

// historyOf traces a paragraph from any point of its life. It walks forward only to
// find the end. The events come from the walk back from there, so that they are the
// same whichever of the paragraph's wordings was asked for.
func (t *tracer) historyOf(from position) history {
	known := links{}
	end := endpoint{last: position{t.tip, from.blockRef}}
	if from.commit != t.tip && t.fileAt(t.tip, from.path) != from.file {
		end = t.forward(from, t.tip, known)
	}
	h := t.backward(end.last, known)
	h.found, h.refs[from.blockRef] = from.block(), true
	if end.removedBy != "" {
		h.events = append(h.events, event{
			position: position{end.removedBy, end.last.blockRef},
			change:   archive.Removed,
			byMerge:  len(t.parents(end.removedBy)) > 1,
		})
	}
	return h
}
