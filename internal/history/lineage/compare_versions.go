package lineage

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/word"
)

// versionName is the name of a folder that holds one version of the documentation.
var versionName = regexp.MustCompile(`^(?i:v|ver|version|release)?[-_]?\d{1,3}(?:\.(?:\d+|x))+$|^(?i:v|version-)\d+$`)

// inEarlierVersion finds p in the previous version's folder, from which p's folder was
// copied. Other copies start a new history, but this one continues its original's,
// because it is the same documentation for the next release.
func (cp *comparison) inEarlierVersion(p blockRef) (blockRef, bool) {
	copied := cp.copies.get(p.file, func() *comparison {
		f := cp.earlierVersion(p.file)
		if f.blob == "" {
			return nil
		}
		// Treating the copy as a rename lets us follow an edit that was made in the same commit.
		return cp.compareChanges(gitrepo.Change{Path: f.path, Old: f.blob}, gitrepo.Change{Path: p.path, New: p.blob})
	})
	if copied == nil {
		return blockRef{}, false
	}
	return copied.predecessor(p)
}

// earlierVersion returns v1.2/page.md for a v1.3/page.md that the commit added.
// If there is no such file, its blob is empty.
func (cp *comparison) earlierVersion(f file) file {
	if cp.change(f).Old != "" {
		return file{}
	}
	segments := strings.Split(f.path, "/")
	at := slices.IndexFunc(segments, versionName.MatchString)
	if at < 0 {
		return file{}
	}
	folder := path.Join(segments[:at+1]...)
	files := cp.earlier.get(folder, func() map[string]file { return cp.earlierFolder(folder) })
	return files[path.Join(segments[at+1:]...)]
}

// earlierFolder returns the files of the latest version before a folder's, by their paths within it.
func (cp *comparison) earlierFolder(folder string) map[string]file {
	root, own := path.Split(folder)
	versions, latest := map[string]map[string]file{}, ""
	for name, blob := range cp.files(cp.commits[before], root) {
		version, rest, _ := strings.Cut(strings.TrimPrefix(name, root), "/")
		if versions[version] == nil {
			versions[version] = map[string]file{}
			earlier := rest != "" && versionName.MatchString(version) && word.CompareNumbers(version, own) < 0
			if earlier && cmp.Or(word.CompareNumbers(version, latest), cmp.Compare(version, latest)) > 0 {
				latest = version
			}
		}
		versions[version][rest] = file{name, blob}
	}
	return versions[latest]
}
