package lineage

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"letopis/internal/history/gitrepo"
)

const (
	// renameCandidates is how many files are tried as the other half of a rename.
	// Each one may have to be downloaded, and must be parsed.
	renameCandidates = 3
	// Two files are one file, renamed, if more than renameShare of their blocks match
	// exactly. It is less than half because pages are often edited as they are moved.
	renameShare = 0.4
)

// counterpart returns the other side's version of f, of side s: the file at the
// same path, or the other half of a rename. If there is none, its blob is empty.
func (cp *comparison) counterpart(s side, f file) file {
	if g := fileOn(s.other(), cp.change(f)); g.blob != "" {
		return g
	}
	g, known := cp.counterparts[s][f]
	if !known {
		g = cp.detectRename(s, f)
		// If a deleted file has two copies, only one of them is its rename, so the choice must be mutual.
		if g.blob != "" && cp.detectRename(s.other(), g) != f {
			g = file{}
		}
		cp.counterparts[s][f] = g
	}
	return g
}

// detectRename returns the file most like f, of side s, among those whose paths only
// the other side has. Git could find renames too, but would download blobs one at a time.
func (cp *comparison) detectRename(s side, f file) file {
	onlyOnOtherSide := func(c gitrepo.Change) bool { return fileOn(s, c).blob == "" }
	candidates := cp.nearest(s.other(), f, renameCandidates, onlyOnOtherSide)
	if len(candidates) > 0 && fileOn(s.other(), candidates[0]).blob == f.blob {
		return fileOn(s.other(), candidates[0])
	}
	cp.fail(cp.repo.Prefetch(gitrepo.BlobsOf(candidates)))
	best, bestShare := file{}, renameShare
	for _, c := range candidates {
		g := fileOn(s.other(), c)
		if share := cp.align(s, f, g).matchedShare(); share > bestShare {
			best, bestShare = g, share
		}
	}
	return best
}

// sameFile reports whether two files, one of each side, are versions of one file.
func (cp *comparison) sameFile(old, current file) bool { return cp.counterpart(after, current) == old }

// nearest lists up to limit changed files of side s that pass a test, in the order of renameRank.
func (cp *comparison) nearest(s side, f file, limit int, keep func(gitrepo.Change) bool) []gitrepo.Change {
	type ranked struct {
		gitrepo.Change
		rank float64
	}
	var files []ranked
	for _, c := range cp.allChanges() {
		if g := fileOn(s, c); g.blob != "" && keep(c) {
			files = append(files, ranked{c, renameRank(f, g)})
		}
	}
	slices.SortFunc(files, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(a.Path, b.Path))
	})
	changes := make([]gitrepo.Change, min(limit, len(files)))
	for i := range changes {
		changes[i] = files[i].Change
	}
	return changes
}

// renameRank says how likely g is to be f under another path, without reading either.
// The same content counts most, then the same name, then a common start and end of the paths.
func renameRank(f, g file) float64 {
	a, b := strings.TrimSuffix(f.path, extensions(f.path)), strings.TrimSuffix(g.path, extensions(g.path))
	head, tail, shorter := 0, 0, min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	score := ratio(2*(head+tail), len(a)+len(b))
	if path.Base(a) == path.Base(b) {
		score++
	}
	if f.blob == g.blob {
		score += 2
	}
	return score
}

// extensions returns all the extensions of a file, such as ".html.md".
func extensions(file string) string { return path.Base(file)[len(bareName(file)):] }

// bareName is a file's name without its folders and extensions.
func bareName(file string) string {
	name, _, _ := strings.Cut(path.Base(file), ".")
	return name
}
