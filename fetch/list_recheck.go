package fetch

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
	"letopis/internal/history/source"
)

// Recheck reads one listed thread again from its own pages, which takes two requests, or
// three for a pull request, and brings the listing up to date with it. It returns the IDs
// of the comments that have since been deleted, which are all of them if the thread has.
// A thread that only cannot be read, as one that became private, is an error.
func (g *GitHub) Recheck(ctx context.Context, repo string, number int) (deleted []string, err error) {
	l, unlock, err := g.newLister(ctx, repo)
	if err != nil {
		return nil, err
	}
	defer unlock()
	listed, err := l.listing.Thread(number)
	if err != nil {
		return nil, err
	}
	if listed == nil {
		return nil, diag.Failure(fmt.Sprintf("%s#%d is not among the listed threads", repo, number), "check the number")
	}
	if deleted, err = l.reread(ctx, listed); err != nil {
		return nil, g.explain(ctx, err)
	}
	return deleted, nil
}

// IsDeleted asks whether a thread that the listing lacks was deleted, and not moved or hidden. It stores nothing.
func (g *GitHub) IsDeleted(ctx context.Context, repo string, number int) (bool, error) {
	v := g.uncachedVisit(fmt.Sprint(repo, "#", number))
	_, _, err := get(ctx, v, fmt.Sprintf("repos/%s/issues/%d", repo, number), v.listedIssue)
	if code := status(err); err == nil || code == http.StatusNotFound || code == http.StatusGone {
		return isDeletion(err), nil
	}
	return false, g.explain(ctx, err)
}

// reread replaces a listed thread with what its own pages say, and returns what it lost.
func (l *lister) reread(ctx context.Context, listed *listing.Thread) ([]string, error) {
	v := l.uncachedVisit(fmt.Sprint(l.label, "#", listed.Number))
	address := fmt.Sprintf("%s/issues/%d", l.root, listed.Number)
	fresh, err := v.listedThread(ctx, address)
	// A deletion between two pages shifts another comment out of sight, as in GitHub.Thread.
	if err == nil && v.paged && len(lost(listed, fresh)) > 0 {
		fresh, err = v.listedThread(ctx, address)
	}
	switch {
	case isDeletion(err):
		return lost(listed, &listing.Thread{}), l.listing.Remove(listed.Number)
	case err != nil:
		return nil, err
	case fresh.Name != listed.Name && fresh.Pull == nil && wasRenumbered(listed, fresh):
		// The issue was transferred, and belongs to another repository's listing.
		return nil, l.listing.Remove(listed.Number)
	}
	return lost(listed, fresh), l.listing.Edit([]int{listed.Number}, func(t *listing.Thread) {
		fresh.Branch = t.Branch
		*t = *fresh
	})
}

// wasRenumbered tells a transfer, which gives new numbers, from a rename, which does not.
func wasRenumbered(listed, fresh *listing.Thread) bool {
	return fresh.Number != listed.Number || slices.ContainsFunc(fresh.Comments, func(c archive.Comment) bool {
		return listed.Comment(c.ID) == nil && c.Created.Before(listed.Updated)
	})
}

// lost returns the IDs of the listed comments that fresh does not have.
func lost(listed, fresh *listing.Thread) (ids []string) {
	present := map[string]bool{}
	for _, c := range fresh.Comments {
		present[c.ID] = true
	}
	for _, c := range listed.Comments {
		if !present[c.ID] {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// listedThread reads the issue at an address with its comments, but not its branch.
func (v *visit) listedThread(ctx context.Context, address string) (*listing.Thread, error) {
	t, _, err := get(ctx, v, address, v.listedIssue)
	if err != nil {
		return nil, err
	}
	// After a rename or a transfer, the rest lies where the answer says.
	home, err := source.ParseThread(t.Name)
	if err != nil {
		return nil, err
	}
	issue, pull := threadAddresses(home.Thread)
	comments, err := list(ctx, v, issue+"/comments", "comments", math.MaxInt, v.listedComment)
	if err == nil && t.Pull != nil {
		var onDiff []listedComment
		onDiff, err = list(ctx, v, pull+"/comments", "review comments", math.MaxInt, v.listedReviewComment)
		comments = append(comments, onDiff...)
	}
	for _, c := range comments {
		if c.Created.IsZero() {
			return nil, errors.New("a comment has no date")
		}
		t.Put(c.Comment, c.Anchor)
	}
	return t, err
}
