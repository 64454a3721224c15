package fetch

import (
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/text/document"
)

// A Work is the whole of a file, a commit's message or a web page, as it is today.
type Work struct {
	archive.Origin
	Text *document.Document
}

// An Absence is the error for a work that is not where it should be, as against one
// that cannot be reached.
type Absence struct{ diag.Problem }

func (a Absence) Unwrap() error { return a.Problem }

func absent(message, hint string) error { return Absence{diag.Failure(message, hint)} }

// maxWorkSize bounds a file, and a page once it is decompressed. Anything larger is data.
const maxWorkSize = 4 << 20
