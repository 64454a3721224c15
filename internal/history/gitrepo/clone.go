package gitrepo

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"letopis/internal/diag"
)

const (
	// defaultRef follows the remote's HEAD, even when its default branch is renamed.
	defaultRef = "refs/letopis/default"
	allTags    = "+refs/tags/*:refs/tags/*"
	// unfinished is in the name of the temporary folder in which a clone is made.
	unfinished = ".unfinished-"
	lockRetry  = 100 * time.Millisecond
)

// Mirror makes or updates a bare clone of url, without blobs, under the folder
// cache, and returns the clone's folder for OpenMirror. It takes the default branch
// and the tags. Any other branch is fetched when it is asked for.
//
// It holds a lock meanwhile, so several processes may call it at once, and it
// clears away whatever a killed process left. It never deletes a commit, even after
// a force-push, so a process that is still reading the clone is not disturbed.
func Mirror(ctx context.Context, cache, url string, progress func(string)) (string, error) {
	cache, err := filepath.Abs(cache)
	if err == nil {
		err = os.MkdirAll(cache, 0o700)
	}
	if err != nil {
		return "", cacheProblem(err)
	}
	dir := filepath.Join(cache, cloneName(url))
	lock, err := lockMirror(ctx, dir, func() { progress("waiting for another letopis to finish with " + url) })
	if err != nil {
		return "", err
	}
	defer lock.Close()

	git := mirrorRunner(ctx, dir)
	if _, broken := git.run(nil, "rev-parse", "--verify", "HEAD^{tree}"); broken == nil {
		progress("updating " + url)
		err = update(git)
	} else {
		progress("cloning " + url)
		err = clone(ctx, url, dir)
	}
	if err == nil {
		// A commit-graph makes a walk of a long history several times faster. It needs no blob, and
		// git answers the same without it, so a failure costs only time.
		_, _ = git.run(nil, "commit-graph", "write", "--reachable", "--split")
	}
	return dir, err
}

// mirrorRunner names the clone in GIT_DIR. Otherwise git would take a repository in a parent
// folder for a broken clone, and under safe.bareRepository=explicit would refuse a sound one.
func mirrorRunner(ctx context.Context, dir string) runner {
	git := newRunner(ctx, dir)
	git.env = append(git.env, "GIT_DIR="+dir)
	return git
}

// lockMirror takes the right to change the clone in dir, and calls waiting if another has it.
func lockMirror(ctx context.Context, dir string, waiting func()) (*flock.Flock, error) {
	lock := flock.New(dir + ".lock")
	locked, err := lock.TryLock()
	if err == nil && !locked {
		waiting()
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	if err == nil && ctx.Err() == nil {
		return lock, nil
	}
	_ = lock.Close()
	return nil, cmp.Or(ctx.Err(), cacheProblem(err))
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

// cloneName names a clone's folder: the end of the URL, for people to read, and
// a hash of the whole URL, to make it unique.
func cloneName(url string) string {
	const readable = 40
	name := unsafeInName.ReplaceAllString(url[strings.LastIndexAny(url, "/:")+1:], "-")
	sum := sha256.Sum256([]byte(url))
	return fmt.Sprintf("%.*s-%x.git", readable, name, sum[:8])
}

// clone clones into a temporary folder and then renames it, so that dir never holds half a clone.
func clone(ctx context.Context, url, dir string) error {
	cache, name := filepath.Split(dir)
	entries, _ := os.ReadDir(cache) // a failure only leaves some old folders behind
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), name+unfinished) {
			_ = os.RemoveAll(filepath.Join(cache, entry.Name()))
		}
	}
	temp, err := os.MkdirTemp(cache, name+unfinished)
	if err != nil {
		return cacheProblem(err)
	}
	defer os.RemoveAll(temp)
	git := newRunner(ctx, cache).online()
	git.config = []string{"clone.defaultRemoteName=origin"}
	_, err = git.run(nil, "clone", "--quiet", "--bare", "--single-branch", "--filter=blob:none", "--template=",
		"--", url, temp)
	if err != nil {
		return err
	}
	// The clone has only the tags on its branch, but releases are often tagged on branches of their own.
	if err := mirrorRunner(ctx, temp).online().fetch([]string{allTags}); err != nil {
		return err
	}
	if err = os.RemoveAll(dir); err == nil {
		err = os.Rename(temp, dir)
	}
	if err != nil {
		return cacheProblem(err)
	}
	return nil
}

// update fetches the remote's default branch and tags into a clone.
func update(git runner) error {
	// We hold the clone's lock, so any lock file of git's own was left by a killed process.
	_ = filepath.WalkDir(git.dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.HasSuffix(path, ".lock") {
			_ = os.Remove(path) // if this fails, git reports the lock
		}
		return nil
	})
	// defaultRef is fetched on its own, because --prune would take it for a deleted branch.
	git = git.online()
	if err := git.fetch([]string{"+HEAD:" + defaultRef}, "--update-head-ok"); err != nil {
		return err
	}
	if _, err := git.run(nil, "symbolic-ref", "HEAD", defaultRef); err != nil {
		return err
	}
	return git.fetch([]string{allTags}, "--prune")
}

// fetch brings exactly the given refspecs from a clone's origin.
func (g runner) fetch(refspecs []string, options ...string) error {
	args := append([]string{"fetch", "--quiet", "--no-write-fetch-head", "--no-tags", "--stdin"}, options...)
	_, err := g.run(refspecs, append(args, "origin")...)
	return err
}

func cacheProblem(err error) error {
	return diag.Failure(fmt.Sprintf("cannot write to the cache of clones: %v", err),
		"make that folder writable or free some space; on Linux, XDG_CACHE_HOME moves the cache")
}
