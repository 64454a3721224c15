package gitrepo

import (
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
	// unfinished is in the name of the temporary folder in which a clone is made.
	unfinished = ".unfinished-"
	lockRetry  = 100 * time.Millisecond
)

// Mirror makes or updates a bare clone of url, without blobs, under the folder
// cache, and returns the clone's folder.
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
	lock := flock.New(dir + ".lock")
	locked, err := lock.TryLock()
	if err == nil && !locked {
		progress("waiting for another letopis to finish with " + url)
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	if ctx.Err() != nil {
		err = ctx.Err()
	} else if err != nil {
		err = cacheProblem(err)
	}
	defer lock.Close()
	if err != nil {
		return "", err
	}

	git := newRunner(ctx, dir)
	// Without GIT_DIR, git would take a repository in a parent folder for a broken clone.
	git.env = append(git.env, "GIT_DIR="+dir)
	if _, err := git.run(nil, "rev-parse", "--verify", "HEAD^{tree}"); err == nil {
		progress("updating " + url)
		return dir, update(git, dir)
	}
	progress("cloning " + url)
	return dir, clone(ctx, url, dir)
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
	_, err = git.run(nil, "clone", "--quiet", "--bare", "--filter=blob:none", "--template=", "--", url, temp)
	if err != nil {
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

// update fetches the remote's branches, tags and default branch into the clone in dir.
func update(git runner, dir string) error {
	// We hold the clone's lock, so any lock file of git's own was left by a killed process.
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.HasSuffix(path, ".lock") {
			_ = os.Remove(path) // if this fails, git reports the lock
		}
		return nil
	})
	// defaultRef is fetched on its own, because --prune would take it for a deleted branch.
	git = git.online()
	for _, args := range [][]string{
		{"fetch", "--quiet", "--no-write-fetch-head", "--update-head-ok", "--no-tags", "origin", "+HEAD:" + defaultRef},
		{"symbolic-ref", "HEAD", defaultRef},
		{"fetch", "--quiet", "--no-write-fetch-head", "--prune", "origin",
			"+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"},
	} {
		if _, err := git.run(nil, args...); err != nil {
			return err
		}
	}
	return nil
}

func cacheProblem(err error) error {
	return diag.Failure("cannot write to the cache of clones: "+err.Error(),
		"make that folder writable or free some space; on Linux, XDG_CACHE_HOME moves the cache")
}
