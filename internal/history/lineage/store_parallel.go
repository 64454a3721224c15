package lineage

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
)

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
