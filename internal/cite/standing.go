package cite

// Standing is how a quote or a revision stands with its source.
type Standing string

// The standings of both.
const (
	// Unfetched means that the archive lacks the source.
	Unfetched Standing = "unfetched"
	// Unmatched means that there is no pin, and the words are absent or ambiguous.
	Unmatched Standing = "unmatched"
	// Unpinned means that the words are there, and the lock does not know them yet.
	Unpinned Standing = "unpinned"
	// Unaccepted is Unpinned for a card that found other words before its source or its
	// homes changed. It gets no pin until the writer accepts the change.
	Unaccepted Standing = "unaccepted"
	// Intact means that the source is as it was when the words were pinned.
	Intact Standing = "intact"
	// Lost means that the pinned words are nowhere in the archive.
	Lost Standing = "lost"
)

// The standings that only a quote can have. What they say of a comment holds for a work's passage too.
const (
	// Amended means that the comment has been edited, and still has the pinned words.
	Amended Standing = "amended"
	// Edited means that the pinned words are only in an earlier text of the comment.
	Edited Standing = "edited"
	// Deleted means that the comment or its thread is gone, and the archive has the words.
	Deleted Standing = "deleted"
	// Misattributed means that the archive has the pinned words under another author or
	// time than was pinned.
	Misattributed Standing = "misattributed"
	// Elsewhere means that the source is a web address that the writer vouches for, which is never checked.
	Elsewhere Standing = "elsewhere"
)

// Superseded is the standing of a revision whose arguments choose another wording than
// the pinned one, or none, because the history has changed.
const Superseded Standing = "superseded"
