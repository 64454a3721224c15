package fetch

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
	"letopis/internal/history/source"
)

// Forget removes a comment of a thread from the cache in dir, with the names that go with
// its author's logins. It finds the comment under every name that its thread has or once had,
// and keeps it out of every later listing.
func Forget(dir string, ref source.Thread, comment archive.Comment, logins []string) error {
	if dir == "" {
		return nil
	}
	erasures := []listing.Erasure{{Thread: ref, ID: comment.ID, Created: comment.Created}}
	if byAddress, ok := listing.ErasureOf(comment); ok {
		erasures = append(erasures, byAddress)
	}
	if _, err := listing.Erase(dir, erasures...); err != nil {
		return err
	}
	files := []string{filepath.Join(dir, threadCacheFile(ref))}
	for _, login := range logins {
		if personLogin.MatchString(login) {
			files = append(files, filepath.Join(dir, personCacheFile(login)))
		}
	}
	// A rename changes a comment's address, and a transfer its ID too, but neither changes its time. If
	// another thread happens to have a comment of the same second, it only loses its cached answers.
	created := fmt.Appendf(nil, `"created":%q`, comment.Created.UTC().Format(time.RFC3339Nano))
	err := filepath.WalkDir(filepath.Join(dir, threadsFolder), func(file string, entry fs.DirEntry, err error) error {
		var data []byte
		if err == nil && !entry.IsDir() {
			data, err = os.ReadFile(file)
		}
		if bytes.Contains(data, created) {
			files = append(files, file)
		}
		return unlessAbsent(err)
	})
	for _, file := range files {
		err = errors.Join(err, unlessAbsent(os.Remove(file)))
	}
	return err
}

// ForgetListed is Forget for a comment that no archive has. It reports whether a listing had it.
func ForgetListed(dir string, ref source.Ref) (bool, error) {
	if dir == "" {
		return false, nil
	}
	return listing.Erase(dir, listing.Erasure{Thread: ref.Thread, ID: ref.Comment})
}

// KeepOut takes erased comments out of every listing in the cache, for good. It makes no request.
func (g *GitHub) KeepOut(erased []archive.Comment) error {
	var erasures []listing.Erasure
	for _, c := range erased {
		if e, ok := listing.ErasureOf(c); ok {
			erasures = append(erasures, e)
		}
	}
	_, err := listing.Erase(g.settings.CacheDir, erasures...)
	return err
}

func unlessAbsent(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
