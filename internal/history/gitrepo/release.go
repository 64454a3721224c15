package gitrepo

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

var (
	// plainRelease is v1.2.3 or 1.2, and not a release candidate.
	plainRelease = regexp.MustCompile(`^[vV]?\d+(\.\d+)+$|^[vV]\d+$`)
	// namedRelease, such as release-1.2 or go1.21, counts only in a repository with no
	// plain releases. Where there are both, it usually marks the release of a component.
	namedRelease = regexp.MustCompile(`^\D+\d+([._]\d+)+$`)
)

type tag struct {
	name, commit string
	date         time.Time
}

// clockSlack allows for a tag made on a computer whose clock was behind.
const clockSlack = 24 * time.Hour

// Releases returns, for each of the commits, the oldest release tag that
// contains it, or "". Each commit must be an ancestor of the next.
func (r *Repo) Releases(commits []Commit) ([]string, error) {
	releases := make([]string, len(commits))
	tags, err := r.releaseTags()
	if err != nil {
		return nil, err
	}
	// A commit is nearly always in one of the first tags made after it. So the tags are
	// tried in batches that double in size, and git seldom walks more than one release's commits.
	for next, batch := 0, 1; next < len(commits); {
		for len(tags) > 0 && tags[0].date.Add(clockSlack).Before(commits[next].Date) {
			tags = tags[1:]
		}
		if len(tags) == 0 {
			break
		}
		tried := tags[:min(batch, len(tags))]
		first, err := r.firstContaining(tried, commits[next].ID)
		if err != nil {
			return nil, err
		}
		tags, batch = tags[len(tried):], 2*batch
		for ; next < len(commits) && first[commits[next].ID] != ""; next++ {
			releases[next], batch = first[commits[next].ID], 1
		}
	}
	return releases, nil
}

// firstContaining maps the commit since, and each of its descendants, to the first of
// the tags that contains it.
func (r *Repo) firstContaining(tags []tag, since string) (map[string]string, error) {
	revisions, err := r.Parents(since)
	if err != nil {
		return nil, err
	}
	for i := range revisions {
		revisions[i] = "^" + revisions[i]
	}
	for _, t := range tags {
		revisions = append(revisions, t.commit)
	}
	parents, err := r.graph(revisions)
	first := map[string]string{}
	for _, t := range tags {
		for todo := []string{t.commit}; len(todo) > 0; {
			commit := todo[len(todo)-1]
			if todo = todo[:len(todo)-1]; first[commit] == "" {
				first[commit], todo = t.name, append(todo, parents[commit]...)
			}
		}
	}
	return first, err
}

// releaseTags lists the release tags, oldest first. Tags made in the same second are ordered by version.
func (r *Repo) releaseTags() ([]tag, error) {
	const target = "%(if)%(*objectname)%(then)%(*objecttype) %(*objectname)%(else)%(objecttype) %(objectname)%(end)"
	out, err := r.git.run(nil, "for-each-ref", "--sort=version:refname", "--sort=creatordate",
		"--format=%(refname:strip=2) "+target+" %(creatordate:unix)", "refs/tags")
	var plain, named []tag
	for line := range strings.Lines(out) {
		var t tag
		var seconds int64
		// A tag that points to anything but a commit does not match this format, and is skipped.
		if n, _ := fmt.Sscanf(line, "%s commit %s %d", &t.name, &t.commit, &seconds); n < 3 {
			continue
		}
		if t.date = time.Unix(seconds, 0); plainRelease.MatchString(t.name) {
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
