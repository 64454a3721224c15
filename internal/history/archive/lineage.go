package archive

import (
	"slices"
	"strings"
	"time"

	"letopis/internal/history/source"
)

// A Lineage is a paragraph's history in one home. All its text is untrusted.
type Lineage struct {
	Format int `json:"format"`
	source.Home
	// URL is the repository's web address, or empty when it has none.
	URL source.RepoURL `json:"url,omitempty"`
	// Kind is what sort of block is traced. It is empty in format 1, which traced
	// only paragraphs.
	Kind BlockKind `json:"kind,omitempty"`
	// Language is what a code block's fence names, such as "hcl", or empty.
	Language string `json:"language,omitempty"`
	// Revisions are ordered by ancestry, oldest first.
	Revisions []Revision `json:"revisions"`
}

// BlockKind is the sort of block that a history is of.
type BlockKind string

// The kinds of block that have a history.
const (
	KindParagraph BlockKind = "paragraph"
	KindCode      BlockKind = "code"
	KindHeading   BlockKind = "heading"
)

// Change is what a commit did to a paragraph.
type Change string

// A commit that both moves and rewords a paragraph is Reworded, with a new Path.
const (
	Born     Change = "born"
	Reworded Change = "reworded"
	Moved    Change = "moved"
	Removed  Change = "removed"
)

// A Revision is one commit in a paragraph's history.
type Revision struct {
	Commit string `json:"commit"`
	Path   string `json:"path"`
	Line   int    `json:"line"`
	Change Change `json:"change"`
	Author string `json:"author"`
	// Date is the author date in the commit's own offset.
	Date time.Time `json:"date"`
	// Landed is when readers got the change: the committer date of the first commit
	// on the default branch's first-parent line that contains it. It is zero in format 1.
	Landed  time.Time `json:"landed,omitzero"`
	Subject string    `json:"subject"`
	// Text is the wording: the visible words, without markup. A removal holds
	// the wording that was removed.
	Text string `json:"text"`
	// Pull is the pull request that brought the commit, or zero.
	Pull int `json:"pull,omitempty"`
	// Release is the first release tag that contains the commit.
	Release string `json:"release,omitempty"`

	// Formerly holds the hashes that the commit had before force-pushes.
	Formerly []string `json:"formerly,omitempty"`
	// Dropped is when fetch found that a force-push had taken the commit away.
	Dropped time.Time `json:"dropped,omitzero"`
	// Restored marks an entry that is no commit of its own: on Date, fetch found
	// that a force-push had put back what Commit left. It has no author.
	Restored bool `json:"restored,omitempty"`
}

// IsWording reports whether the revision gave the paragraph its words. A move or a removal does not.
func (r Revision) IsWording() bool { return r.Change == Born || r.Change == Reworded }

// Reached is when readers got the change, or when it was written if that is not known.
func (r Revision) Reached() time.Time {
	if r.Landed.IsZero() {
		return r.Date
	}
	return r.Landed
}

// LandedDay is the day on which readers got the change. It is in UTC, like the day of a
// merge on GitHub, unless the commit landed on its author's own day: a difference of time
// zones alone must not look like a delay. With no landing, it is the author's day.
func (r Revision) LandedDay() time.Time {
	written := DayOf(r.Date)
	if r.Landed.IsZero() || DayOf(r.Landed.In(r.Date.Location())).Equal(written) {
		return written
	}
	return DayOf(r.Landed.UTC())
}

// Is reports whether the revision is the commit whose hash begins, or once
// began, with prefix.
func (r Revision) Is(prefix string) bool {
	begins := func(hash string) bool { return strings.HasPrefix(hash, strings.ToLower(prefix)) }
	return !r.Restored && (begins(r.Commit) || slices.ContainsFunc(r.Formerly, begins))
}
