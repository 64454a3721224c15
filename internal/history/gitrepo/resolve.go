package gitrepo

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"letopis/internal/diag"
)

var (
	// refName matches the name that a revision starts from, such as "main" in "main~2".
	refName = regexp.MustCompile(`^(?:[^~^:@]|@[^{])*`)
	// hashName matches a commit's hash, alone or as "git describe" ends with it.
	hashName = regexp.MustCompile(`(?:^|-g)[0-9a-fA-F]{4,64}$`)
	// noSuchRef is what git says of a name that the remote lacks, or that no ref can have.
	noSuchRef = regexp.MustCompile(`(?i)couldn't find remote ref|invalid refspec|not our ref|unadvertised object`)
)

// Resolve returns the commit that a branch, tag, hash or other revision names. In a
// mirror it first fetches the branch, or any other ref, such as "refs/pull/51/head".
func (r *Repo) Resolve(revision string) (string, error) {
	resolve, hint := r.resolveHere, "; a local clone may need \"git fetch --tags\""
	if r.mirror {
		resolve, hint = r.resolveInMirror, ""
	}
	commit, err := resolve(revision)
	switch {
	case err != nil || commit != "":
		return commit, err
	case revision == "HEAD":
		return "", diag.Failure("the repository has no commits on its current branch",
			"commit the documentation first: only committed text has a history")
	}
	return "", UnknownRevision{diag.Failure(fmt.Sprintf("unknown revision %q", revision),
		"give a branch, a tag or a commit of this repository"+hint)}
}

// UnknownRevision is Resolve's error for a revision that names no single commit.
type UnknownRevision struct{ diag.Problem }

func (u UnknownRevision) Unwrap() error { return u.Problem }

// resolveHere gives "" for a revision that the repository does not have.
func (r *Repo) resolveHere(revision string) (string, error) {
	out, err := r.git.run(nil, "rev-parse", "--verify", "--quiet", "--end-of-options", revision+"^{commit}")
	if err != nil || strings.HasPrefix(out, "^") {
		// An old git does not know these options, and so fails for every revision.
		return "", cmp.Or(r.git.ctx.Err(), r.git.checkVersion())
	}
	return strings.TrimSpace(out), nil
}

// resolveInMirror never trusts the mirror's own copy of a branch, which Mirror does not update.
func (r *Repo) resolveInMirror(revision string) (string, error) {
	name := refName.FindString(revision)
	if name == "" || name == "HEAD" || name == "@" {
		return r.resolveHere(revision)
	}
	if commit, err := r.resolveHere("refs/tags/" + revision); commit != "" || err != nil {
		return commit, err
	}
	isHash := hashName.MatchString(name)
	if isHash {
		if commit, err := r.resolveHere(revision); commit != "" || err != nil {
			return commit, err
		}
	}
	if strings.ContainsAny(name, "*\n") {
		return "", nil // it would be a pattern, or a second refspec
	}
	// The copy is named by a hash, so a branch "a/b" cannot collide with an earlier branch "a".
	copied := fmt.Sprintf("refs/letopis/named/%x", sha256.Sum256([]byte(name)))
	err := r.fetchRefs(name, []string{"+" + name + ":" + copied})
	switch {
	case err == nil:
		return r.resolveHere(copied + revision[len(name):])
	case !noSuchRef.MatchString(err.Error()):
		return "", err
	case !isHash:
		return "", nil
	}
	// A remote cannot be asked for a short hash, and the commit may be on any of its branches.
	if err := r.fetchRefs("all branches", []string{"+refs/heads/*:refs/letopis/heads/*"}, "--prune"); err != nil {
		return "", err
	}
	return r.resolveHere(revision)
}

// Mirrored reports whether the repository is a mirror in the cache, and not the user's own clone.
func (r *Repo) Mirrored() bool { return r.mirror }

// PullHeads returns the last commit of each of these pull requests that has a ref. A mirror
// fetches them all at once. The user's own clone is only read, and seldom has such refs.
func (r *Repo) PullHeads(numbers []int) (map[int]string, error) {
	git, remote := r.git, "."
	if r.mirror {
		git, remote = git.online(), "origin"
	}
	out, err := git.run(nil, "ls-remote", remote, "refs/pull/*/head")
	if err != nil {
		return nil, err
	}
	commits := map[string]string{}
	for line := range strings.Lines(out) {
		commit, ref, _ := strings.Cut(strings.TrimSpace(line), "\t")
		commits[ref] = commit
	}
	heads := map[int]string{}
	var refspecs []string
	for _, number := range numbers {
		// The commit is asked for, and not the ref, which a push may have moved meanwhile.
		if ref := fmt.Sprintf("refs/pull/%d/head", number); commits[ref] != "" && heads[number] == "" {
			heads[number], refspecs = commits[ref], append(refspecs, "+"+commits[ref]+":"+ref)
		}
	}
	if r.mirror && len(refspecs) > 0 {
		err = r.fetchRefs(diag.Plural(len(refspecs), "pull request"), refspecs)
	}
	return heads, err
}

// fetchRefs fetches into a mirror, under its lock.
func (r *Repo) fetchRefs(what string, refspecs []string, options ...string) error {
	if r.Progress != nil {
		r.Progress("fetching " + what)
	}
	lock, err := lockMirror(r.git.ctx, r.git.dir, func() {})
	if err != nil {
		return err
	}
	defer lock.Close()
	return r.git.online().fetch(refspecs, options...)
}
