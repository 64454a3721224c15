package gitrepo

import (
	"context"
	"path/filepath"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/source"
)

// A Repo is an open repository. It is for one goroutine at a time, and works
// until it is closed or the context that opened it ends.
type Repo struct {
	// Progress, if set, is told of each download.
	Progress func(string)

	git      runner
	mirror   bool // the repository is a clone in the cache, which may be fetched into
	prefix   string
	origin   string
	promisor string          // the remote that holds the missing blobs, if any
	present  map[string]bool // blobs known to be here
	objects  *process        // git cat-file, started on first use
	diffs    *process        // git diff-tree, likewise
	lastLog  runningLog
}

// Open opens the repository that holds dir. It refuses a shallow clone, because
// there every older paragraph would seem to be born in the first commit that it has.
func Open(ctx context.Context, dir string) (*Repo, error) {
	git := newRunner(ctx, dir)
	r, err := open(git)
	if err != nil && bareRefused.MatchString(err.Error()) && !isEmbedded(ctx, dir) {
		git.bare = true
		return open(git)
	}
	return r, err
}

// OpenMirror opens the clone that Mirror made.
func OpenMirror(ctx context.Context, dir string) (*Repo, error) {
	r, err := open(mirrorRunner(ctx, dir))
	if err == nil {
		r.mirror = true
	}
	return r, err
}

// isEmbedded reports whether the bare repository around dir may have come with the files
// of another repository. That is what safe.bareRepository=explicit guards against, since
// its settings could run a stranger's commands. Any other was named on purpose.
func isEmbedded(ctx context.Context, dir string) bool {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return true
	}
	tracked, err := newRunner(ctx, filepath.Dir(dir)).run(nil, "ls-files", "--", ":(literal)"+filepath.Base(dir))
	return tracked != "" || err != nil && !strings.Contains(err.Error(), "not a git repository")
}

func open(git runner) (*Repo, error) {
	r := &Repo{git: git, present: map[string]bool{}}
	config := r.git.runInBackground("config", "--list", "-z")
	out, err := r.git.run(nil, "rev-parse", "--is-shallow-repository", "--show-prefix")
	if err != nil {
		return nil, err
	}
	shallow, prefix, _ := strings.Cut(strings.TrimSuffix(out, "\n"), "\n")
	if shallow == "true" {
		return nil, diag.Failure(git.dir+" is a shallow clone: the start of its history is missing",
			"run \"git fetch --unshallow\" there; in GitHub Actions, check out with \"fetch-depth: 0\"")
	}
	r.prefix = prefix
	if out, err = config(); err != nil {
		return nil, err
	}
	for entry := range strings.SplitSeq(out, "\x00") {
		key, value, _ := strings.Cut(entry, "\n")
		switch {
		case key == "remote.origin.url":
			r.origin = value
		case key == "extensions.partialclone":
			r.promisor = value
		case strings.HasPrefix(key, "remote.") && strings.HasSuffix(key, ".promisor") && value == "true":
			r.promisor = strings.TrimSuffix(strings.TrimPrefix(key, "remote."), ".promisor")
		}
	}
	return r, nil
}

// Close stops the git processes that were kept running.
func (r *Repo) Close() {
	r.lastLog.close()
	for _, p := range []*process{r.objects, r.diffs} {
		if p != nil {
			p.stop()
		}
	}
	r.objects, r.diffs = nil, nil
}

// Dir is the folder that was opened.
func (r *Repo) Dir() string { return r.git.dir }

// Prefix is the path from the repository's root to the folder that was opened.
// It is empty or ends in a slash.
func (r *Repo) Prefix() string { return r.prefix }

// WebURL is the web address of the repository's origin, or "" if it has none.
func (r *Repo) WebURL() source.RepoURL { return source.RemoteRepo(r.origin) }
