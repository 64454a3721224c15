package lineage

import (
	"slices"

	"letopis/internal/history/archive"
)

// A fate is what became of a paragraph that was followed forward.
type fate struct {
	last      position
	removedBy string // the commit that removed it, if one did
	// lost names the version of its file that could not be read, if that is why it was followed no further.
	lost Unread
	// joins are the steps by which it went into a paragraph that descends from another.
	joins []join
}

// A join leads from the lesser part of a joined paragraph to the whole.
type join struct{ part, whole position }

func (f fate) ended() bool { return f.removedBy != "" || f.lost != Unread{} }

// after returns f with the joins of an earlier stretch of the same walk put first.
func (f fate) after(earlier fate) fate {
	f.joins = slices.Concat(earlier.joins, f.joins)
	return f
}

// fateOf follows a paragraph to the tip.
func (h *History) fateOf(p position) fate {
	f := h.forward(p, h.tip)
	if !f.ended() || h.log.OnLine(f.last.commit, h.tip) {
		return f
	}
	// It ended on a branch, but may have lived on outside that branch. So follow it again from its
	// birth. That walk keeps to the tip's own line where it can, and is the same wherever p was found.
	start := h.latest(p).first()
	if whole := h.forward(start.position, h.tip); h.latest(whole.last).id == start.id {
		return whole
	}
	return f
}

// forward follows a paragraph to a descendant of its commit. It only finds where the
// paragraph ends. The revisions come from the walk back from there, so that they are the
// same whichever of its wordings was asked for.
func (h *History) forward(from position, to string) fate {
	f := fate{last: from}
	for h.err() == nil {
		h.downloadVersions(f.last.path)
		step, ok := h.log.NextChange(f.last.commit, to, f.last.path)
		if !ok {
			break
		}
		p := position{step.Parent, f.last.blockRef}
		next := h.stepForward(p, step.Child)
		if next.ended() {
			back, ok := h.afterDeletion(p, step.Child, to)
			if !ok {
				return next.after(f)
			}
			next = fate{last: back}
		}
		f = next.after(f)
	}
	f.last.commit = to
	return f
}

// stepForward takes a paragraph from its commit to a child that changed its file.
func (h *History) stepForward(p position, child string) fate {
	cp := h.compare(p.commit, child)
	if same, ok := cp.exactMatch(before, p.blockRef); ok {
		return fate{last: position{child, same}}
	}
	parents, end := h.parents(child), fate{last: p, removedBy: child}
	if reason := h.outline(fileOn(after, cp.change(p.file))).unreadable; reason != "" {
		end = fate{last: p, lost: unreadAt(child, p.path, reason)}
	}
	// If the child is a merge, the change was really made by commits of the other branch,
	// perhaps in many small steps, so the paragraph is followed along that branch first.
	endedOnBranch := false
	for _, branch := range parents {
		if branch == p.commit {
			continue
		}
		f, ok := h.alongBranch(p, branch)
		if ok && f.ended() {
			end, endedOnBranch = f, true
		} else if ok {
			if next, ok := h.compare(branch, child).successor(f.last.blockRef); ok {
				return fate{last: position{child, next}}.after(f)
			}
		}
	}
	next, ok := cp.successor(p.blockRef)
	// If the branch removed the paragraph, a merely similar one in the merge is not its successor.
	if !ok || endedOnBranch && next.block().key != p.block().key {
		return end
	}
	f := fate{last: position{child, next}}
	if main, _ := cp.predecessor(next); main != p.blockRef && len(parents) == 1 {
		f.joins = []join{{p, f.last}}
	}
	return f
}

// alongBranch finds a paragraph at the commit where a branch forked off, and follows it
// to the branch's head. It reports false if the paragraph did not exist at the fork.
func (h *History) alongBranch(p position, branch string) (fate, bool) {
	fork := h.forks.get([2]string{p.commit, branch}, func() string { return h.log.MergeBase(p.commit, branch) })
	if fork == "" {
		return fate{}, false
	}
	old, ok := p.blockRef, true
	if h.log.Blob(fork, p.path) != p.blob {
		old, ok = h.compare(fork, p.commit).predecessor(p.blockRef)
	}
	if !ok {
		return fate{}, false
	}
	return h.forward(position{fork, old}, branch), true
}

// lastRevision adds the removal, if there was one, to r, which is the history of f.last.
func (f fate) lastRevision(r *revision) *revision {
	if f.removedBy == "" {
		return r
	}
	return &revision{position{f.removedBy, f.last.blockRef}, archive.Removed, r.wording, r, r.id}
}

// throughJoins rewrites a history so that at each of the joins it comes from the lesser
// part, under that part's id, and not from the main one.
func (h *History) throughJoins(r *revision, joins []join) *revision {
	if len(joins) == 0 || r == nil {
		return r
	}
	if i := slices.IndexFunc(joins, func(j join) bool { return j.whole == r.position }); i >= 0 {
		part := joins[i].part
		return h.throughJoins(h.latest(part), joins[:i]).then(part.blockRef, r.position)
	}
	previous := h.throughJoins(r.previous, joins)
	if previous == r.previous {
		return r
	}
	return &revision{r.position, r.change, r.wording, previous, previous.id}
}
