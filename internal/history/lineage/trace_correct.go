package lineage

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
)

// correct applies a query's corrections to the history that ends with r, and returns the new end.
func (h *History) correct(r *revision, q Query) (*revision, error) {
	if q.BeginsAt == "" && q.DescendsFrom == (Place{}) {
		return r, nil
	}
	own, err := r.chain(), error(nil)
	if q.BeginsAt != "" {
		if own, err = h.since(own, q.BeginsAt); err != nil {
			return nil, err
		}
	}
	if q.DescendsFrom == (Place{}) {
		return graft(birth(own[0].position), own[1:]), nil
	}
	ancestor, err := h.ancestorAt(q.DescendsFrom)
	if err != nil {
		return nil, err
	}
	// Whatever the trace found up to the ancestor's commit gives way to the ancestor's own history.
	notLater := h.log.Ancestry(ancestor.commit)
	own = slices.DeleteFunc(own, func(r *revision) bool { return notLater(r.commit) })
	if len(own) == 0 || own[0].change == archive.Removed || !h.log.Ancestry(own[0].commit)(h.latest(ancestor).commit) {
		return nil, diag.Failure(
			fmt.Sprintf("the paragraph cannot descend from %s:%d at commit %.10s, "+
				"since it has no wording that came after that one",
				q.DescendsFrom.Path, q.DescendsFrom.Line, ancestor.commit),
			"name a commit from before the one that made this paragraph out of the other, such as its parent")
	}
	return graft(h.latest(ancestor).then(ancestor.blockRef, own[0].position), own[1:]), nil
}

// since drops the revisions before that of a commit.
func (h *History) since(revisions []*revision, name string) ([]*revision, error) {
	commit, err := h.repo.Resolve(name)
	if err != nil {
		return nil, err
	}
	var commits []string
	for i, r := range revisions {
		if r.change == archive.Removed {
			break
		}
		if r.commit == commit {
			return revisions[i:], nil
		}
		commits = append(commits, fmt.Sprintf("%.10s", r.commit))
	}
	return nil, diag.Failure(
		fmt.Sprintf("the paragraph cannot begin at commit %.10s, which neither reworded nor moved it", commit),
		"name one of its revisions: "+strings.Join(commits, ", "))
}

func (h *History) ancestorAt(place Place) (p position, err error) {
	if place.Commit, err = h.repo.Resolve(place.Commit); err != nil {
		return p, err
	}
	if err = h.Include(place.Commit); err != nil {
		return p, err
	}
	return h.atPlace(place)
}

// graft continues the history that ends with r by copies of some revisions, and returns its new end.
func graft(r *revision, later []*revision) *revision {
	for _, next := range later {
		r = &revision{next.position, next.change, next.wording, r, r.id}
	}
	return r
}
