// Package discussion holds what threads say of a paragraph, as plain data. Package mention finds
// it with the help of git; the types stand apart so that a build can show it and not reach git.
package discussion

import (
	"time"

	"letopis/internal/history/archive"
)

// Kind is the way in which a comment speaks of a paragraph.
type Kind string

const (
	// Review is a review comment on one of the paragraph's lines, or a reply to one.
	Review Kind = "review"
	// Quote is a comment or an opening post that repeats the paragraph's words.
	Quote Kind = "quote"
)

// A Mention is one comment that speaks of one paragraph. It is found by likeness, so it
// never earns a tick. All its text is untrusted.
type Mention struct {
	Kind Kind
	// Paragraph is the paragraph's ID.
	Paragraph string
	// Wording is the index, among the paragraph's Revisions, of the wording that is spoken of.
	// It is never a move or a removal. A review may be older than its wording's landing.
	Wording int
	// Proposed says that the reviewed lines were not that wording, but a draft of it or a
	// change to it that never landed in that form.
	Proposed bool
	// Passage is the words that were quoted or reviewed, on one line and abridged if long.
	Passage string

	Thread *Thread
	// Comment is the comment's ID, as in archive.Comment. ReplyTo is that of the review
	// comment which began the conversation, where the listing tells it.
	Comment, ReplyTo string
	URL              string
	// Author is a login, or empty for a deleted account.
	Author string
	Date   time.Time
	// Said is a few sentences of the author's own words, from beside the quotation. It is
	// empty if the comment has none.
	Said string
	// Suggests says that the comment holds a suggested change.
	Suggests bool
}

// A Thread is what is kept of an issue or a pull request. All its text is untrusted.
type Thread struct {
	// Name is "owner/repo#48".
	Name       string
	Number     int
	URL, Title string
	Author     string
	State      archive.State
	Pull       bool
	// Closed is when it was merged or last closed, and is zero while it is open.
	Opened, Closed time.Time
	// Comments counts all that was said in it, the opening post included.
	Comments int
	// Closes holds the issues that a merged pull request closed.
	Closes []*Thread
}

// An Attempt is a pull request that would change a paragraph, and is open or was closed unmerged.
type Attempt struct {
	Thread *Thread
	// Wording is the index, among the paragraph's Revisions, of the wording that it started from.
	Wording int
	// Text is the wording that it proposes. It is empty if it leaves nothing like the paragraph in its file.
	Text string
}
