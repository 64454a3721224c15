package archive

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// Now is the name of the moment at a manual's tip.
const Now = "now"

// A Release is one of the moments of a manual whose repository tags its releases.
type Release struct {
	Name string `json:"name"`
	// Date is when its commit was made.
	Date time.Time `json:"date"`
}

// Moments holds a page as it stood at each moment of its manual: at each of the Releases and Now,
// or at the end of each day if there are no releases. A release may lie on a branch of its own,
// so these states can have wordings that no paragraph's Revisions have.
type Moments struct {
	// Blocks holds each distinct block of the states once.
	Blocks []MomentBlock `json:"blocks,omitempty"`
	// States are in the order of the moments, and each differs from the one before. So a new
	// release that leaves the page alone adds nothing. Before the first of them there is no page.
	States []PageState `json:"states,omitempty"`
}

// A PageState is a page from one moment on.
type PageState struct {
	// Since is the name of a release, a day such as 2024-12-09, or Now.
	Since string      `json:"since"`
	Parts []StatePart `json:"parts,omitempty"`
}

// A StatePart is those blocks of one file that have the same Place, in the order of the file.
type StatePart struct {
	Place Place `json:"place"`
	// Path is empty for the blocks that are Lost.
	Path   string  `json:"path,omitempty"`
	Blocks Indexes `json:"blocks"`
}

// A Place is where one of the paragraphs that a page ever had stands at a moment. Knowing
// of those that are elsewhere is what tells a move from an addition or a removal.
type Place string

// The places.
const (
	Here Place = "here"
	// Coming is in another file, and has not yet been on the page.
	Coming Place = "coming"
	// Away is in another file, to which it went from the page.
	Away Place = "away"
	// Lost came to the page from another file, and now stands nowhere. Its block has only an ID.
	Lost Place = "lost"
)

// A MomentBlock is one wording of a paragraph, in one shape.
type MomentBlock struct {
	// ID is that of the paragraph. A backport has the ID of its original on the default branch.
	ID string
	// Wholes holds the ids of the paragraphs that it was split from, the nearest first.
	Wholes []string
	Kind   BlockKind
	Text   string
	// Language is what code says that it is written in.
	Language string
	// Level is a heading's rank, or the depth of prose in a list. Marker opens a list item.
	Level  int
	Marker string
	// Code holds the start and the end, in bytes of Text, of each piece of inline code.
	Code []int
}

// check makes sure of all that a reader of the moments takes on trust.
func (m Moments) check() error {
	for _, b := range m.Blocks {
		if !hexadecimal.MatchString(b.ID) || len(b.Code)%2 != 0 || b.Level < 0 ||
			!slices.IsSorted(slices.Concat([]int{0}, b.Code, []int{len(b.Text)})) {
			return fmt.Errorf("the block %q of its moments is malformed", b.ID)
		}
	}
	for _, s := range m.States {
		for _, part := range s.Parts {
			if slices.ContainsFunc(part.Blocks, func(i int) bool { return i >= len(m.Blocks) }) {
				return errors.New("its state at " + s.Since + " refers to a block that is not here")
			}
		}
	}
	return nil
}
