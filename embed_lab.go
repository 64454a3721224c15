package letopis

import "embed"

// Labs holds the lessons whose labs an installed binary runs anywhere, at their
// paths in this repository.
//
//go:embed content/lessons/drift
var Labs embed.FS
