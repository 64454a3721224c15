package archive

import "letopis/internal/history/source"

// These names are for callers that do not import package source yet.
type (
	// ThreadRef is source.Thread.
	ThreadRef = source.Thread
	// Reference is source.Ref.
	Reference = source.Ref
	// Home is source.Home.
	Home = source.Home
)

// Opening is source.Opening, and ReferenceHint is source.Hint.
const (
	Opening       = source.Opening
	ReferenceHint = source.Hint
)

// ParseReference is source.ParseThread.
func ParseReference(written string) (source.Ref, error) { return source.ParseThread(written) }
