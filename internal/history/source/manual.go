package source

import (
	"slices"
	"strings"
)

// NoThreads stands in place of OWNER/NAME to ask for what git alone can tell.
const NoThreads = "none"

// A Manual is some documentation and the threads that may speak of it, as a page names them.
type Manual struct {
	// Repo is OWNER/NAME, a git URL or a local path.
	Repo string `json:"repo"`
	// Paths are folders, files or globs from the repository's root. None means all its documentation.
	Paths []string `json:"paths,omitempty"`
	// At is the tag, branch or commit at which history ends, or empty for the default branch.
	At string `json:"at,omitempty"`
	// Threads is OWNER/NAME or NoThreads, or empty for the repository's own.
	Threads string `json:"threads,omitempty"`
}

// Public returns the manual without the user name or token that its URL may hold.
func (m Manual) Public() Manual {
	m.Repo = Home{Repo: m.Repo}.Public().Repo
	return m
}

// Differences lists the front matter keys in which two manuals differ. The order of paths does not count.
func (m Manual) Differences(other Manual) []string {
	var keys []string
	if !strings.EqualFold(m.Public().Repo, other.Public().Repo) {
		keys = append(keys, "repo")
	}
	if !slices.Equal(slices.Sorted(slices.Values(m.Paths)), slices.Sorted(slices.Values(other.Paths))) {
		keys = append(keys, "paths")
	}
	if m.At != other.At {
		keys = append(keys, "at")
	}
	if !strings.EqualFold(m.Threads, other.Threads) {
		keys = append(keys, "threads")
	}
	return keys
}
