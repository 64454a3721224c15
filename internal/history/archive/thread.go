package archive

import (
	"slices"
	"strings"
	"time"
)

// State is where a thread stands.
type State string

// The states of a thread. Only a pull request is ever merged.
const (
	StateOpen   State = "open"
	StateClosed State = "closed"
	StateMerged State = "merged"
)

// A Thread is an issue or a pull request with everything said in it. All its
// text is untrusted.
type Thread struct {
	Format int `json:"format"`
	// Name is "owner/repo#48" where the thread lives now, which after a rename
	// or a transfer is not what the content calls it.
	Name  string `json:"name"`
	URL   string `json:"url"`
	Title string `json:"title"`
	State State  `json:"state"`
	Pull  *Pull  `json:"pull,omitempty"`
	// Gone is when fetch first found the thread deleted.
	Gone time.Time `json:"gone,omitzero"`
	// Discussion is when fetch first found the issue turned into a discussion, where
	// the talk goes on out of its reach.
	Discussion time.Time `json:"discussion,omitzero"`
	// Names holds the display names of the people whom a page shows, by login
	// as the comments spell it. Someone who has set no name is absent.
	Names map[string]string `json:"names,omitempty"`
	// FormerLogins holds the logins that people have given up since a fetch first
	// saw them here, oldest first, by their present login.
	FormerLogins map[string][]string `json:"former_logins,omitempty"`
	// Comments holds the opening post, then comments, reviews and review
	// comments by time.
	Comments []Comment `json:"comments"`
	Events   []Event   `json:"events,omitempty"`
}

// RepoName is the "owner/repo" of the thread's Name.
func (t *Thread) RepoName() string {
	repo, _, _ := strings.Cut(t.Name, "#")
	return repo
}

// Comment returns the comment with the given ID, or nil. A comment that a
// transfer gave a new ID answers to both.
func (t *Thread) Comment(id string) *Comment {
	for i := range t.Comments {
		if t.Comments[i].ID == id || strings.HasSuffix(t.Comments[i].URL, "#"+id) {
			return &t.Comments[i]
		}
	}
	return nil
}

// Pull is the size of a pull request.
type Pull struct {
	Files     int `json:"files"`
	Additions int `json:"additions"`
	Deletions int `json:"deletions"`
}

// A Comment is anything with words in a thread.
type Comment struct {
	// ID is source.Opening or the fragment of the comment's address: "issuecomment-7",
	// "discussion_r8" or "pullrequestreview-9".
	ID  string `json:"id"`
	URL string `json:"url"`
	// Author is a login, or empty for a deleted account.
	Author string `json:"author,omitempty"`
	// AuthorID is GitHub's number for the account, which a rename leaves as it is.
	// It is zero in format 1.
	AuthorID int64 `json:"author_id,omitempty"`
	// Association is GitHub's author_association in lower case, such as "member",
	// as a fetch first saw it for the author; empty for none.
	Association string    `json:"association,omitempty"`
	Created     time.Time `json:"created"`
	// Edited is GitHub's time of the last change, if that is later than Created.
	// GitHub gives none for an opening post or a review, and format 1 kept none.
	Edited time.Time `json:"edited,omitzero"`
	// Body is the latest known text, in GitHub's Markdown.
	Body string `json:"body"`
	// Earlier holds the texts that edits replaced, oldest first.
	Earlier []EarlierText `json:"earlier,omitempty"`
	// Deleted is when a complete listing first lacked the comment.
	Deleted time.Time `json:"deleted,omitzero"`
	// Erased says that the words and the author were removed on request. Only
	// ID, URL and Created are left, and no fetch brings the rest back.
	Erased bool `json:"erased,omitempty"`
	// Hidden is why a moderator folded the comment away, such as "outdated".
	Hidden string `json:"hidden,omitempty"`
	// Verdict is a review's state in lower case, such as "approved".
	Verdict string `json:"verdict,omitempty"`
	// Diff is set on a review comment.
	Diff *Diff `json:"diff,omitempty"`
}

// EarlierText is a comment's text before an edit.
type EarlierText struct {
	Body string `json:"body"`
	// Edited is what the comment's Edited was while it had this text.
	Edited time.Time `json:"edited,omitzero"`
	// Replaced is when fetch first saw the next text.
	Replaced time.Time `json:"replaced"`
}

// Diff is the part of a pull request's diff that a review comment is about.
type Diff struct {
	Path string `json:"path"`
	// Hunk ends with the lines commented on; Lines says how many those are.
	Hunk  string `json:"hunk"`
	Lines int    `json:"lines"`
}

// HunkLines splits a hunk into the lines of its file, each with its sign. Its header and git's
// "\ No newline at end of file" are not among them.
func HunkLines(hunk string) []string {
	return slices.DeleteFunc(strings.Split(hunk, "\n"), func(line string) bool {
		return strings.HasPrefix(line, "@@") || strings.HasPrefix(line, `\`)
	})
}

// EventKind is what happened to a thread.
type EventKind string

// The timeline events that are stored.
const (
	EventClosed     EventKind = "closed"
	EventReopened   EventKind = "reopened"
	EventRenamed    EventKind = "renamed"
	EventMerged     EventKind = "merged"
	EventReferenced EventKind = "cross-referenced"
)

// An Event is a fact of a thread's timeline that has no words.
type Event struct {
	Kind  EventKind `json:"kind"`
	At    time.Time `json:"at"`
	Actor string    `json:"actor,omitempty"`
	// Reason is why an issue was closed, such as "not_planned", when GitHub says.
	Reason string `json:"reason,omitempty"`
	// From and To are the titles around a rename.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Source is the "owner/repo#51" that refers to this thread.
	Source string `json:"source,omitempty"`
}
