package mention

import "letopis/internal/history/discussion"

// What is found here has the types of package discussion, which describes them.
type (
	// A Mention is one comment that speaks of one paragraph.
	Mention = discussion.Mention
	// A Thread is what is kept of an issue or a pull request.
	Thread = discussion.Thread
	// An Attempt is a pull request that would change a paragraph.
	Attempt = discussion.Attempt
	// Kind is the way in which a comment speaks of a paragraph.
	Kind = discussion.Kind
)

// The kinds of mention.
const (
	Review = discussion.Review
	Quote  = discussion.Quote
)

// Findings are what the threads of a repository say of a manual. The zero value says nothing.
type Findings struct {
	// Mentions and Attempts are by the paragraph's ID, oldest first.
	Mentions map[string][]Mention
	Attempts map[string][]Attempt
	// Threads holds every thread by its number, such as a revision's Pull.
	Threads map[int]*Thread

	branches []branch
}
