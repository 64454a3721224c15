package lineage

import (
	"maps"
	"slices"

	"letopis/internal/history/gitrepo"
)

const (
	// A round trip to a remote takes about as long as blobsPerTrip more blobs in one batch.
	blobsPerTrip = 500
	// Following every paragraph of a page takes about tripsPerPage round trips: one for each
	// name that it had, and one for each sweeping commit that it passed through.
	tripsPerPage = 4
)

// downloads is what the store knows of the blobs that a partial clone lacks.
//
// Nobody can tell beforehand which blobs a walk will need, so they are downloaded as it goes.
// One paragraph needs few, but whole pages may need many. So once the round trips have taken as long
// as one download of all the documentation would, the rest is downloaded at once. That never takes
// more than twice as long as the better of the two ways.
type downloads struct {
	absent map[string]bool // the blobs of documentation that are not here
	trips  int
	paths  memo[string, bool] // those whose versions have been downloaded
	// wholePages says that all the paragraphs of a file are followed, so that nearly
	// every commit to it will be compared.
	wholePages bool
}

// listAbsent finds out which of the log's versions of documentation would have to be downloaded.
func (st *store) listAbsent() {
	if !st.repo.Partial() {
		return
	}
	paths := slices.DeleteFunc(st.log.Paths(), func(path string) bool { return !mayHoldProse(path) })
	missing, err := st.repo.Missing(gitrepo.BlobsOf(st.log.Changes(paths...)))
	st.fail(err)
	st.downloads.absent = map[string]bool{}
	for _, blob := range missing {
		st.downloads.absent[blob] = true
	}
}

// expectPages says that all the paragraphs of so many pages are about to be followed.
func (st *store) expectPages(n int) {
	st.downloads.wholePages = true
	st.downloads.trips += n * tripsPerPage
}

// download brings the files that a partial clone lacks, and with them those that are likely
// to be needed next.
func (st *store) download(files []file) {
	if !st.repo.Partial() {
		return
	}
	st.git.Lock()
	defer st.git.Unlock()
	d, wanted := &st.downloads, blobsOf(files)
	if d.wholePages && slices.ContainsFunc(wanted, func(blob string) bool { return d.absent[blob] }) {
		if d.trips++; d.trips*blobsPerTrip >= len(d.absent) {
			wanted = slices.AppendSeq(wanted, maps.Keys(d.absent))
		}
	}
	if st.err() == nil {
		st.fail(st.repo.Prefetch(wanted))
	}
	for _, blob := range wanted {
		delete(d.absent, blob)
	}
}

// downloadVersions is download for all the versions of a path, which a walk is about to pass through.
func (h *History) downloadVersions(path string) {
	if !h.repo.Partial() || h.log == nil {
		return
	}
	h.downloads.paths.get(path, func() bool {
		changes := h.log.Changes(path)
		if h.downloads.wholePages {
			changes = append(changes, h.alongside(changes)...)
		}
		h.download(bothSides(changes))
		return true
	})
}

// alongside lists the other changes in which the paragraphs of some changes may be looked for:
// those of the same commits and of the few before. It leaves out sweeping commits, which are seldom searched.
func (h *History) alongside(changes []gitrepo.Change) (others []gitrepo.Change) {
	for _, c := range changes {
		parents := h.parents(c.Commit)
		if len(parents) != 1 {
			continue
		}
		for _, step := range append([]gitrepo.Step{{Parent: parents[0], Child: c.Commit}}, h.recentSteps(parents[0])...) {
			if searched := h.compare(step.Parent, step.Child).searched; len(searched) <= sweepingCommit {
				others = append(others, searched...)
			}
		}
	}
	return others
}
