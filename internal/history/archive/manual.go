package archive

import (
	"time"

	"letopis/internal/history/source"
)

// A Manual is the index of a stored manual. It is small, and says enough to name every page and
// draw their tree; what is on a page is in its ManualPage. All its text is untrusted.
//
// A manual is stored under the key of its front page, such as "manuals/kettle", which
// translations share.
type Manual struct {
	Format int `json:"format"`
	// Manual is what the front matter asked for at the last fetch. If its Differences from
	// today's front matter are not empty, the archive is of something else and needs a fetch.
	source.Manual
	// URL is the repository's web address, or empty when it has none.
	URL source.RepoURL `json:"url,omitempty"`
	// Tip is the commit at which the history ends, and Date is when it was committed. They
	// stay while later commits change nothing in the manual.
	Tip  string    `json:"tip"`
	Date time.Time `json:"date"`
	// Ended is set if the repository no longer has any of the documentation. It is the commit
	// that took the last of it away, and Tip is then the last commit that had some.
	Ended *Removal `json:"ended,omitempty"`

	// ThreadsOf is the OWNER/NAME whose threads the mentions come from, or empty if none were ever read.
	ThreadsOf string `json:"threads_of,omitempty"`
	// Missing is why the last fetch did not read the threads, or empty if it did. If
	// ThreadsOf is set too, the mentions are those that an earlier fetch found.
	Missing MissingThreads `json:"missing,omitempty"`

	// Releases are in the order of their versions. If there are none, the moments of the manual are days.
	Releases []Release `json:"releases,omitempty"`

	// Pages holds the standing pages and the removed ones, in the order of their paths.
	Pages []ManualEntry `json:"pages"`
}

// MissingThreads is a reason for which a manual's threads were not read.
type MissingThreads string

// The reasons.
const (
	// ThreadsUnwanted is for a manual whose front matter says "threads: none".
	ThreadsUnwanted MissingThreads = "unwanted"
	// ThreadsElsewhere is for a repository that is not on the GitHub server that fetch talks to.
	ThreadsElsewhere MissingThreads = "elsewhere"
	ThreadsNeedToken MissingThreads = "token"
	// ThreadsFailed is for a listing that did not come to its end, as under a rate limit.
	ThreadsFailed MissingThreads = "failed"
)

// A Removal is the commit that took a page, or a whole manual, away.
type Removal struct {
	Commit string `json:"commit"`
	// Landed, Pull and Release are as in a Revision.
	Landed  time.Time `json:"landed"`
	Subject string    `json:"subject,omitempty"`
	Pull    int       `json:"pull,omitempty"`
	Release string    `json:"release,omitempty"`
	// To is the path outside the manual to which the page was moved, if it was.
	To string `json:"to,omitempty"`
	// Dropped says that no commit removed the page: on the day Landed, fetch found that a
	// force-push had taken it out of the history. Commit is then the new tip.
	Dropped bool `json:"dropped,omitempty"`
}

// Totals are what the index alone can say of a manual's size.
type Totals struct {
	// Standing and Removed count pages. Paragraphs counts those on the standing pages, and Rewordings those of all.
	Standing, Removed, Paragraphs, Rewordings int
}

// Totals reads no page.
func (m *Manual) Totals() (t Totals) {
	for _, p := range m.Pages {
		if t.Rewordings += p.Rewordings; p.Removed != nil {
			t.Removed++
		} else {
			t.Standing, t.Paragraphs = t.Standing+1, t.Paragraphs+p.Paragraphs
		}
	}
	return t
}

// A ManualEntry is what the index says of one page.
type ManualEntry struct {
	// Path is the page's last path in the repository, and no other entry has the same. Two may
	// differ only in case or in the extension, so a site must keep their addresses apart.
	Path string `json:"path"`
	// Formerly holds the paths that it had before, oldest first. Another page may have one of them now.
	Formerly []string `json:"formerly,omitempty"`
	// Title is plain text, from the page's front matter or its first heading. It may be empty.
	Title string `json:"title,omitempty"`
	// Removed is nil for a page that stands at the tip.
	Removed *Removal `json:"removed,omitempty"`

	// Born and Changed are the first and the last landing among the revisions of its paragraphs.
	// They are zero for a page that never had any text.
	Born    time.Time `json:"born,omitzero"`
	Changed time.Time `json:"changed,omitzero"`
	// Paragraphs counts those that are in its Source. The other counts take in the gone ones too.
	Paragraphs int `json:"paragraphs"`
	// Commits counts the commits that added, reworded or removed a paragraph.
	Commits    int `json:"commits"`
	Rewordings int `json:"rewordings,omitempty"`
	// Comments counts the comments that mention its paragraphs, and Threads the threads that hold
	// those comments or an attempt.
	Comments int `json:"comments,omitempty"`
	Threads  int `json:"threads,omitempty"`

	// Digest changes whenever fetch changes the page's file, so whatever is made
	// from a ManualPage may be kept for as long as its Digest stays.
	Digest string `json:"digest"`
}

// A ManualPage is one page of a manual with the whole history of its paragraphs. All its text is untrusted.
type ManualPage struct {
	Format int `json:"format"`
	// Path is that of its entry in the index. It also tells the format of Source.
	Path string `json:"path"`
	// Commit is one at which the repository has Source at Path. It stays while Source does.
	Commit string `json:"commit"`
	// Source is the file as it last stood, in UTF-8 and with e-mail addresses masked.
	Source string `json:"source"`
	// Paragraphs begins with those that are in Source, in its order. Then come those that left
	// the page earlier, the latest to leave first. A paragraph belongs to the page on which it
	// last stood, and to no other. So the Source of a removed page may have blocks that are not
	// among its Paragraphs, since they went on to another page.
	Paragraphs []ManualParagraph `json:"paragraphs"`
	// Threads holds, in the order of their numbers, each thread that the paragraphs refer to: those
	// of their mentions and attempts, the pull requests of their revisions, and the issues that those closed.
	Threads []ManualThread `json:"threads,omitempty"`
	Moments Moments        `json:"moments,omitzero"`
}

// A ManualParagraph is a paragraph, a heading or a block of code, with all that is known of its past.
type ManualParagraph struct {
	// ID is unique in the manual, and stays when the paragraph is reworded or moved.
	ID   string    `json:"id"`
	Kind BlockKind `json:"kind"`
	// Traced is the ID that the history gives it since a force-push rewrote the commit of its birth, if one did.
	Traced string `json:"traced,omitempty"`
	// Language is what a code block says that it is written in, if it says.
	Language string `json:"language,omitempty"`
	// Line and LastLine are its lines in the page's Source, from 1. Those of code take in its fences.
	// They are zero for a paragraph that Source no longer has; its last revision says where it stood.
	Line     int `json:"line,omitempty"`
	LastLine int `json:"last_line,omitempty"`
	// Gone says that it stands on no page at the tip, which is true of all the paragraphs of a removed page.
	// Its last revision is mostly a removal, but not if it was taken into the paragraph whose ID
	// is Into, or if it went on in a file outside the manual.
	Gone bool   `json:"gone,omitempty"`
	Into string `json:"into,omitempty"`
	// Section is the nearest heading above the place where a gone paragraph last stood.
	Section string `json:"section,omitempty"`
	// Revisions are oldest first and begin with the birth, which may have been on another page.
	Revisions []Revision `json:"revisions"`
	// Mentions and Attempts are oldest first.
	Mentions []ManualMention `json:"mentions,omitempty"`
	Attempts []ManualAttempt `json:"attempts,omitempty"`
}

// A ManualMention is a comment that speaks of a paragraph. It is found by likeness, and never earns a tick.
type ManualMention struct {
	// Kind is "review" for a comment on the paragraph's lines, and "quote" for one that repeats its words.
	Kind string `json:"kind"`
	// Thread is the Number of one of the page's Threads. Comment is an ID as in Comment, and
	// ReplyTo that of the review comment which began the conversation.
	Thread  int    `json:"thread"`
	Comment string `json:"comment"`
	ReplyTo string `json:"reply_to,omitempty"`
	// Author is a login, or empty for a deleted account.
	Author string    `json:"author,omitempty"`
	Date   time.Time `json:"date"`
	// Wording is the index, among the paragraph's Revisions, of the wording that is spoken of.
	// Proposed says that the reviewed lines were a draft of it, or a change to it.
	Wording  int  `json:"wording"`
	Proposed bool `json:"proposed,omitempty"`
	// Passage is the words that were quoted or reviewed, and Said a few sentences of the author's own.
	Passage string `json:"passage,omitempty"`
	Said    string `json:"said,omitempty"`
	// Suggests says that the comment holds a suggested change.
	Suggests bool   `json:"suggests,omitempty"`
	URL      string `json:"url"`
}

// A ManualAttempt is a pull request that would change a paragraph, and is open or was closed unmerged.
type ManualAttempt struct {
	// Thread and Wording are as in a ManualMention.
	Thread  int `json:"thread"`
	Wording int `json:"wording"`
	// Text is the wording that it proposes, or empty if it would remove the paragraph.
	Text string `json:"text,omitempty"`
}

// A ManualThread is what a manual keeps of an issue or a pull request.
type ManualThread struct {
	Number int `json:"number"`
	// Name is "owner/repo#48".
	Name   string `json:"name"`
	URL    string `json:"url"`
	Title  string `json:"title"`
	Author string `json:"author,omitempty"`
	State  State  `json:"state"`
	Pull   bool   `json:"pull,omitempty"`
	// Closed is when it was merged or last closed, and is zero while it is open.
	Opened time.Time `json:"opened"`
	Closed time.Time `json:"closed,omitzero"`
	// Comments counts all that was said in it, the opening post included.
	Comments int `json:"comments"`
	// Closes holds the numbers of the issues that a merged pull request closed.
	Closes []int `json:"closes,omitempty"`
}
