package lineage

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/history/gitrepo"
)

// versionName is the name of a folder that holds one version of the documentation.
var versionName = regexp.MustCompile(`^(?i:v|ver|version|release)?[-_]?\d{1,3}(?:\.(?:\d+|x))+$|^(?i:v|version-)\d+$`)

// inEarlierVersion finds p in the previous version's folder, from which p's folder was
// copied. Other copies start a new history, but this one continues its original's,
// because it is the same documentation for the next release.
func (cp *comparison) inEarlierVersion(p blockRef) (blockRef, bool) {
	f := cp.earlierVersion(p.file)
	if f.blob == "" {
		return blockRef{}, false
	}
	// Treating the copy as a rename lets us follow an edit that was made in the same commit.
	deleted, added := gitrepo.Change{Path: f.path, Old: f.blob}, gitrepo.Change{Path: p.path, New: p.blob}
	return cp.compareChanges(deleted, added).predecessor(p)
}

// earlierVersion returns v1.2/page.md for a v1.3/page.md that the commit added.
// If there is no such file, its blob is empty.
func (cp *comparison) earlierVersion(f file) file {
	segments := strings.Split(f.path, "/")
	at := slices.IndexFunc(segments, versionName.MatchString)
	if at < 0 || cp.change(f).Old != "" {
		return file{}
	}
	root, rest := path.Join(segments[:at]...), path.Join(segments[at+1:]...)
	names, err := cp.repo.Folders(cp.commits[before], root)
	cp.fail(err)
	names = slices.DeleteFunc(names, func(name string) bool {
		return !versionName.MatchString(name) || compareVersions(name, segments[at]) >= 0
	})
	if len(names) == 0 {
		return file{}
	}
	return cp.fileAt(cp.commits[before], path.Join(root, slices.MaxFunc(names, compareVersions), rest))
}

var number = regexp.MustCompile(`\d+`)

// compareVersions orders names by the numbers in them, so that v1.9 comes before v1.10.
func compareVersions(a, b string) int {
	return slices.CompareFunc(number.FindAllString(a, -1), number.FindAllString(b, -1), func(x, y string) int {
		return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y))
	})
}
