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

// inEarlierVersion finds p in the folder that its own was copied from. That is
// the one kind of copy that goes on with its original's history: it is the same
// documentation, for the next release.
func (e *comparison) inEarlierVersion(p blockRef) (blockRef, bool) {
	f := e.earlierVersion(p.file)
	if f.blob == "" {
		return blockRef{}, false
	}
	// As if the commit had renamed the page, so that an edit made with the copy is followed too.
	return e.compareChanges(gitrepo.Change{Path: f.path, Old: f.blob}, gitrepo.Change{Path: p.path, New: p.blob}).predecessor(p)
}

// earlierVersion returns v1.2/page.md for a v1.3/page.md that the edit added.
// With no such file, its blob is empty.
func (e *comparison) earlierVersion(f file) file {
	segments := strings.Split(f.path, "/")
	at := slices.IndexFunc(segments, versionName.MatchString)
	if at < 0 || e.change(f).Old != "" {
		return file{}
	}
	root, rest := path.Join(segments[:at]...), path.Join(segments[at+1:]...)
	names, err := e.repo.Folders(e.commits[before], root)
	e.fail(err)
	names = slices.DeleteFunc(names, func(name string) bool {
		return !versionName.MatchString(name) || compareVersions(name, segments[at]) >= 0
	})
	if len(names) == 0 {
		return file{}
	}
	return e.fileAt(e.commits[before], path.Join(root, slices.MaxFunc(names, compareVersions), rest))
}

var number = regexp.MustCompile(`\d+`)

func compareVersions(a, b string) int {
	return slices.CompareFunc(number.FindAllString(a, -1), number.FindAllString(b, -1), func(x, y string) int {
		return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y))
	})
}
