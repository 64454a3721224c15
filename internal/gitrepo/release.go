package gitrepo

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// plainRelease is v1.2.3 or 1.2, and not a release candidate.
	plainRelease = regexp.MustCompile(`^[vV]?\d+(\.\d+)+$|^[vV]\d+$`)
	// namedRelease, such as release-1.2 or go1.21, counts only in a repository
	// with no plain ones; beside them it is usually a component's.
	namedRelease = regexp.MustCompile(`^\D+\d+([._]\d+)+$`)
)

type tag struct{ name, commit string }

// Releases returns, for each commit that has been released, the oldest release
// tag that contains it. The first commit must be an ancestor of the others.
func (r *Repo) Releases(commits []string) (map[string]string, error) {
	tags, err := r.releaseTags()
	if err != nil || len(tags) == 0 {
		return nil, err
	}
	// One walk, which stops at the first commit, serves all commits and tags.
	revisions, err := r.Parents(commits[0])
	if err != nil {
		return nil, err
	}
	for i := range revisions {
		revisions[i] = "^" + revisions[i]
	}
	for _, t := range tags {
		revisions = append(revisions, t.commit)
	}
	unreleased, err := r.graph(revisions)
	if err != nil {
		return nil, err
	}
	releases := map[string]string{}
	for _, t := range tags {
		for todo := []string{t.commit}; len(todo) > 0; {
			commit := todo[len(todo)-1]
			parents, ok := unreleased[commit]
			todo = append(todo[:len(todo)-1], parents...)
			if ok && slices.Contains(commits, commit) {
				releases[commit] = t.name
			}
			delete(unreleased, commit)
		}
	}
	return releases, nil
}

// releaseTags lists the releases by date, and by version within one second.
func (r *Repo) releaseTags() ([]tag, error) {
	out, err := r.git.run(nil, "for-each-ref", "--sort=version:refname", "--sort=creatordate",
		"--format=%(refname:strip=2) %(objectname)", "refs/tags")
	if err != nil {
		return nil, err
	}
	var plain, named []tag
	for line := range strings.Lines(out) {
		name, object, _ := strings.Cut(strings.TrimSpace(line), " ")
		if plainRelease.MatchString(name) {
			plain = append(plain, tag{name, object})
		} else if namedRelease.MatchString(name) {
			named = append(named, tag{name, object})
		}
	}
	if len(plain) == 0 {
		plain = named
	}
	if len(plain) == 0 {
		return nil, nil
	}
	peel := make([]string, len(plain))
	for i, t := range plain {
		peel[i] = t.commit + "^{commit}"
	}
	if out, err = r.git.run(peel, "cat-file", "--batch-check=%(objectname)"); err != nil {
		return nil, err
	}
	for i, line := range strings.Split(strings.TrimSuffix(out, "\n"), "\n") {
		plain[i].commit = line
	}
	// A tag may name a tree or a blob.
	return slices.DeleteFunc(plain, func(t tag) bool { return strings.HasSuffix(t.commit, " missing") }), nil
}
