// Package letopis holds the parts of this repository's own site that the
// binary carries with it.
package letopis

import "embed"

// Sample holds the made-up story that a new site starts with, at its paths in
// this repository. Each file is named, so that nothing fetched into a checkout,
// which is other people's words, can end up in a binary.
//
//go:embed content/stories/usually.ru.md content/stories/usually.en.md
//go:embed content/archive/sample/checked.json
//go:embed content/archive/sample/paragraphs/kettle-retries-md-10f403398891c23a.json
//go:embed content/archive/sample/paragraphs/manual-request-mdx-43472049e1e23fd4.json
//go:embed content/archive/sample/quoted/example-kettle-b28af34-8183104a85bb7532.json
//go:embed content/archive/sample/quoted/example-kettle-retry-go-on-2025-09-16-903dc2913a3d4243.json
//go:embed content/archive/sample/quoted/notes-example-kettle-retries-990a2de7b81ca8ce.json
//go:embed content/archive/sample/quotes.lock
//go:embed content/archive/sample/threads/example/kettle/12.json
//go:embed content/archive/sample/threads/example/kettle/48.json
//go:embed content/archive/sample/threads/example/manual/51.json
var Sample embed.FS
