package lineage

import (
	"cmp"
	"path"
	"slices"
	"strings"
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
	// If a deleted file has two copies, only one of them is its rename, so the choice must be mutual.
	if g := cp.detectRename(s, f); g.blob != "" && cp.detectRename(s.other(), g) == f {
		return g
	}
	return file{}
}

// sameFile reports whether two files, one of each side, are versions of one file.
func (cp *comparison) sameFile(old, current file) bool { return cp.counterpart(after, current) == old }

// onlyRenamed reports whether f, whose path only side s has, is unchanged on the other side.
func (cp *comparison) onlyRenamed(s side, f file) bool {
	return len(cp.onlyOn(s.other()).byBlob[f.blob]) > 0 && cp.counterpart(s, f).key() == f.key()
}

// oneSided holds the files whose paths only one side has: those deleted, or those added.
type oneSided struct {
	searched       []file
	byBlob, byName map[string][]file
}

func (cp *comparison) onlyOn(s side) *oneSided {
	return cp.oneSided[s].get(func() *oneSided {
		files := &oneSided{byBlob: map[string][]file{}, byName: map[string][]file{}}
		for _, c := range cp.changes {
			if f := fileOn(s, c); fileOn(s.other(), c).blob == "" {
				files.byBlob[f.blob] = append(files.byBlob[f.blob], f)
				files.byName[bareName(f.path)] = append(files.byName[bareName(f.path)], f)
				if mayHoldProse(f.path) {
					files.searched = append(files.searched, f)
				}
			}
		}
		return files
	})
}

// detectRename returns the file most like f, of side s, among those whose paths only
// the other side has. Git could find renames too, but would download blobs one at a time.
func (cp *comparison) detectRename(s side, f file) file {
	return cp.renames[s].get(f, func() file {
		others := cp.onlyOn(s.other())
		if same := others.byBlob[f.blob]; len(same) > 0 {
			return nearest(f, same, 1)[0]
		}
		// A file of any type may be the other half if it has the same name.
		candidates := others.byName[bareName(f.path)]
		if len(others.searched) <= maxFilesSearched {
			candidates = slices.Concat(candidates, others.searched)
		}
		candidates = nearest(f, candidates, renameCandidates)
		cp.download(append(candidates, f))
		best, bestShare := file{}, renameShare
		for _, g := range candidates {
			if share := cp.align(s, f, g).matchedShare(); share > bestShare {
				best, bestShare = g, share
			}
		}
		return best
	})
}

// nearest lists up to limit different files whose paths are most like f's, the nearest first.
func nearest(f file, files []file, limit int) []file {
	type ranked struct {
		file
		rank float64
	}
	best, stem := make([]ranked, 0, limit+1), withoutExtensions(f.path)
	for _, g := range files {
		next := ranked{g, nearness(stem, withoutExtensions(g.path))}
		i, listed := slices.BinarySearchFunc(best, next, func(a, b ranked) int {
			return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(a.path, b.path))
		})
		if !listed {
			best = slices.Insert(best, i, next)[:min(limit, len(best)+1)]
		}
	}
	found := make([]file, len(best))
	for i, g := range best {
		found[i] = g.file
	}
	return found
}

// compareNearness puts first whichever of the paths a and b is more like the path from.
func compareNearness(from, a, b string) int {
	if a == b {
		return 0
	}
	from = withoutExtensions(from)
	return cmp.Compare(nearness(from, withoutExtensions(b)), nearness(from, withoutExtensions(a)))
}

// nearness says how likely two paths without extensions are to be those of one file.
// The same name counts most, and then a common start and end.
func nearness(a, b string) float64 {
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
	return score
}

// withoutExtensions drops all the extensions of a file, such as ".html.md".
func withoutExtensions(file string) string {
	folder, _ := path.Split(file)
	return file[:len(folder)+len(bareName(file))]
}

// bareName is a file's name without its folders and extensions.
func bareName(file string) string {
	name, _, _ := strings.Cut(path.Base(file), ".")
	return name
}
