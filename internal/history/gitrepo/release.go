package gitrepo

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/text/word"
)

var (
	// plainRelease is v1.2.3 or 1.2, and not a release candidate.
	plainRelease = regexp.MustCompile(`^[vV]?\d+(\.\d+)+$|^[vV]\d+$`)
	// namedRelease, such as release-1.2 or go1.21, counts only in a repository with no
	// plain releases. Where there are both, it usually marks the release of a component.
	namedRelease = regexp.MustCompile(`^\D+\d+([._]\d+)+$`)
)

type tag struct{ name, commit string }

// firstReleases maps each commit of a graph to the first of the tags that contains it.
func firstReleases(parents map[string][]string, tags []tag) map[string]string {
	first := make(map[string]string, len(parents))
	for _, t := range tags {
		for todo := []string{t.commit}; len(todo) > 0; {
			commit := todo[len(todo)-1]
			if todo = todo[:len(todo)-1]; first[commit] == "" {
				first[commit], todo = t.name, append(todo, parents[commit]...)
			}
		}
	}
	return first
}

// releaseTags lists the release tags, oldest first. Tags made in the same second are ordered by version.
func (r *Repo) releaseTags() ([]tag, error) {
	const target = "%(if)%(*objectname)%(then)%(*objecttype) %(*objectname)%(else)%(objecttype) %(objectname)%(end)"
	out, err := r.git.run(nil, "for-each-ref", "--sort=version:refname", "--sort=creatordate",
		"--format=%(refname:strip=2) "+target, "refs/tags")
	var plain, named []tag
	for line := range strings.Lines(out) {
		var t tag
		// A tag that points to anything but a commit does not match this format, and is skipped.
		if n, _ := fmt.Sscanf(line, "%s commit %s", &t.name, &t.commit); n < 2 {
			continue
		}
		if plainRelease.MatchString(t.name) {
			plain = append(plain, t)
		} else if namedRelease.MatchString(t.name) {
			named = append(named, t)
		}
	}
	if len(plain) == 0 {
		return named, err
	}
	return plain, err
}

// A Release is a release tag, with the commit that it names.
type Release struct {
	Name string
	Dated
}

// Releases lists the release tags in the order of their versions. So a late patch to an old
// release stands next to that release, and not after the newer ones.
func (r *Repo) Releases() ([]Release, error) {
	tags, err := r.releaseTags()
	if err != nil || len(tags) == 0 {
		return nil, err
	}
	commits := make([]string, len(tags))
	for i, t := range tags {
		commits[i] = t.commit
	}
	times, err := r.Committed(commits)
	releases := make([]Release, len(tags))
	for i, t := range tags {
		releases[i] = Release{t.name, Dated{t.commit, times[t.commit]}}
	}
	slices.SortStableFunc(releases, func(a, b Release) int { return word.CompareNumbers(a.Name, b.Name) })
	return releases, err
}
