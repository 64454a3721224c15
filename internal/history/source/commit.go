package source

import "regexp"

var commitHash = regexp.MustCompile(`^[0-9a-fA-F]{7,64}$`)

// IsCommitHash reports whether text is a commit's hash, whole or as git abbreviates it.
func IsCommitHash(text string) bool { return commitHash.MatchString(text) }

// ShortHash is how many digits of a commit's hash git shows.
const ShortHash = 7

// ShortCommit abbreviates a hash as git does, and leaves a tag as it is.
func ShortCommit(commit string) string {
	if IsCommitHash(commit) {
		return commit[:ShortHash]
	}
	return commit
}
