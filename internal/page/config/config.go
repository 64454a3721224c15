// Package config reads letopis.yaml, which is optional.
package config

// FileName is where a site keeps its configuration.
const FileName = "letopis.yaml"

// Config is a site's configuration, with defaults filled in.
type Config struct {
	// Title and Description are keyed by language; one left out is the theme's.
	Title       map[string]string
	Description map[string]string
	// Authors is keyed by language, and stands for the pages that name none.
	Authors map[string][]Author
	Menu    []MenuLink
	Params  Params
	// BaseURL is absolute and ends in a slash, or is empty.
	BaseURL string
	// Languages has at least one entry; a file with no suffix is in the first.
	Languages []string
	// EditURL, followed by a page's Path, is where the page can be edited.
	// It ends in a slash, or is empty.
	EditURL string
	// WarnOfDeadLinks makes a link that leads nowhere a warning instead of an error.
	WarnOfDeadLinks bool
}
