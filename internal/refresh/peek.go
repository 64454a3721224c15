package refresh

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"time"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// PeekWork is Peek for a file or a commit's message. It refuses one that the site has erased.
func PeekWork(ctx context.Context, files fs.FS, ref source.Work, options Options) (*fetch.Work, error) {
	if files != nil {
		stored, err := archive.Open(files).Works()
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(erasedAmong(stored), ref.Overlaps) {
			return nil, diag.Failure(fmt.Sprintf("%s was erased from this site", ref), "it cannot be quoted here; retell it")
		}
	}
	work, err := clonesFor(options.settings()).Work(ctx, options.Site, ref)
	if err != nil {
		return nil, explain(err).About(ref.String())
	}
	return work, nil
}

// Peek fetches a thread without storing it, and without waiting for the archive. If the files
// of a site are given, the comments that it has erased are erased in the answer and the cache too.
func Peek(ctx context.Context, files fs.FS, ref source.Ref, options Options) (*archive.Thread, error) {
	settings := options.settings()
	github, err := fetch.NewGitHub(settings)
	if err != nil {
		return nil, err
	}
	r := &Run{files: files, cache: settings.CacheDir, tombstones: func() []storedComment { return nil }}
	claims := []claim{{ref.Server, "its address is on", "if the address is mistaken, correct it"}}
	if files != nil {
		// A file that cannot be read may be the one that says what was erased.
		stored, err := archive.Open(files).Threads()
		if err != nil {
			return nil, err
		}
		if _, err := archive.Open(files).Withheld(); err != nil {
			return nil, err
		}
		r.tombstones = sync.OnceValue(func() []storedComment { return tombstonesIn(stored) })
	}
	if err := contradiction(claims, github.Server()); err != nil && github.Server() == source.DefaultServer {
		return nil, err
	}
	thread, err := github.Thread(ctx, ref.Thread, nil, cmp.Or(options.Today, time.Now()))
	if err != nil {
		return nil, explain(err).About(ref.Thread.String())
	}
	// Erasing comes first, because the fetch has already filled the cache.
	if thread, err = r.keepErased(ref.Thread, thread); err != nil {
		return nil, err
	}
	return thread, contradiction(claims, source.ServerOf(thread.URL))
}
