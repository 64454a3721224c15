package listing

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// A Thread is an issue or a pull request as a repository's lists give it. All its
// text is untrusted.
//
// The lists tell less than a thread's own pages do. So there are no reviews, though
// there are review comments, and no names of people. Pull is empty but for being set on
// a pull request, and the only event is the last closing. A comment has no earlier
// texts, and one that is found deleted is left out.
type Thread struct {
	archive.Thread
	Number int `json:"number"`
	// Updated is GitHub's time of the thread's last change of any kind.
	Updated time.Time `json:"updated"`
	// Replies is how many comments GitHub says there are, besides the opening post and
	// review comments.
	Replies int `json:"replies,omitempty"`
	// Branch is set on a pull request.
	Branch *Branch `json:"branch,omitempty"`
	// Anchors holds the place of each review comment, by its ID.
	Anchors map[string]Anchor `json:"anchors,omitempty"`
}

// A Branch is what a pull request proposes, and what became of it.
type Branch struct {
	// Head is its last commit. Base is the branch that it is for, which was at BaseCommit.
	Head       string `json:"head"`
	Base       string `json:"base"`
	BaseCommit string `json:"base_commit"`
	// Merged is zero unless it was. MergeCommit may be empty even then, since only one
	// version of GitHub's API gives it, and for an old merge it may not be in the history.
	Merged      time.Time `json:"merged,omitzero"`
	MergeCommit string    `json:"merge_commit,omitempty"`
	// AsOf is what the thread's Updated was when this was read.
	AsOf time.Time `json:"as_of"`
}

// An Anchor says which lines a review comment is about. The file's path, and the
// end of the diff's hunk, are in the comment's Diff.
type Anchor struct {
	// Original is where the comment was made. Current is where GitHub has carried it
	// since, and has no lines once they have changed.
	Original Lines `json:"original"`
	Current  Lines `json:"current"`
	// Old says that the lines are on the left of the diff. They are then counted in
	// the file as it was before the pull request, and not as the commit has it.
	Old bool `json:"old,omitempty"`
	// ReplyTo is the ID of the comment that began the conversation, if this one did not.
	ReplyTo string `json:"reply_to,omitempty"`
}

// Lines are a range of a file at a commit, counted from 1. First and Last are zero
// for a comment on a whole file.
type Lines struct {
	Commit string `json:"commit"`
	First  int    `json:"first,omitempty"`
	Last   int    `json:"last,omitempty"`
}

// Put adds a comment, or replaces the one with its ID. A review comment has an anchor.
func (t *Thread) Put(c archive.Comment, anchor *Anchor) {
	if i := slices.IndexFunc(t.Comments, func(old archive.Comment) bool { return old.ID == c.ID }); i >= 0 {
		t.Comments[i] = c
	} else {
		t.Comments = append(t.Comments, c)
	}
	if anchor == nil {
		return
	}
	if t.Anchors == nil {
		t.Anchors = map[string]Anchor{}
	}
	t.Anchors[c.ID] = *anchor
}

// Describe replaces what the thread's issue tells: its name, title, state and opening post.
func (t *Thread) Describe(issue *Thread) {
	t.Name, t.URL, t.Title = issue.Name, issue.URL, issue.Title
	t.State, t.Pull, t.Events = issue.State, issue.Pull, issue.Events
	t.Updated, t.Replies = issue.Updated, issue.Replies
	t.Put(issue.Comments[0], nil)
}

// LacksBranch reports whether the thread is a pull request that has changed since its
// Branch was read.
func (t *Thread) LacksBranch() bool {
	return t.Pull != nil && (t.Branch == nil || !t.Branch.AsOf.Equal(t.Updated))
}

// isDescribed is false while only comments of the thread have been seen. That happens
// to one that is opened after the list of issues was read, until the next listing.
func (t *Thread) isDescribed() bool { return len(t.Comments) > 0 && t.Comments[0].ID == source.Opening }

// settle reconciles what came from different lists: it sorts the comments, and marks a merged request.
func (t *Thread) settle() {
	slices.SortFunc(t.Comments, archive.CompareComments)
	if t.Branch != nil && !t.Branch.Merged.IsZero() {
		t.State = archive.StateMerged
	}
}
