package mention

import "letopis/internal/history/listing"

// A branch is a pull request with its commits.
type branch struct {
	thread *Thread
	listing.Branch
}
