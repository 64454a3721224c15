package lineage

import (
	"cmp"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"letopis/internal/history/gitrepo"
)

// A History answers questions about the paragraphs of a repository. It remembers all that
// it works out, so that a later question costs only what is new in it.
//
// It takes one question at a time, and works on it with all cores. It tells of a long one
// through the repository's Progress. Its errors are diag.Problem values.
type History struct {
	*store
	tip      string
	versions memo[pathAt, *version]
	recent   memo[string, []gitrepo.Step]     // see recentSteps
	next     memo[[2]string, []gitrepo.Step]  // see nextSteps
	forks    memo[[2]string, string]          // the merge base of two commits
	leavers  memo[gitrepo.Change, []position] // see leftIn
	unread   sync.Map                         // a set of the Unread versions that cut a history short
}

// Open starts a history that ends at a revision, or at HEAD if at is empty.
func Open(repo *gitrepo.Repo, at string) (*History, error) {
	tip, err := repo.Resolve(cmp.Or(at, "HEAD"))
	if err != nil {
		return nil, err
	}
	return &History{store: newStore(repo), tip: tip}, nil
}

// Tip is the commit at which the history ends.
func (h *History) Tip() string { return h.tip }

// Include reads the history of commits that the tip may not contain, such as releases or
// the heads of pull requests, given by their full hashes. A question about such a commit
// does this by itself, but many at once are quicker.
func (h *History) Include(commits ...string) error { return h.readLog(append(commits, h.tip)...) }

// Log returns the commits that the history has read, which take in the tip's. Add to them with Include.
func (h *History) Log() (*gitrepo.Log, error) {
	err := h.Include()
	return h.log, err
}

// inParallel calls work for each index below n, on all cores, until git fails.
func (st *store) inParallel(n int, work func(i int)) {
	// A worker often waits for git or for another's result, so there are more of them than cores.
	const workersPerCore = 2
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, workersPerCore*runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && st.err() == nil; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
}

// inStage is inParallel for a stage of the work that may be long enough to need a report.
func (st *store) inStage(name string, n int, work func(i int)) {
	// A stage of fewer than minReported steps is soon over, and a longer one is reported in hundredths.
	const minReported, reports = 50, 100
	var done atomic.Int64
	st.inParallel(n, func(i int) {
		work(i)
		if count := int(done.Add(1)); n >= minReported && (count%(n/reports+1) == 0 || count == n) {
			st.report(fmt.Sprintf("%s: %d of %d", name, count, n))
		}
	})
}
