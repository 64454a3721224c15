package scaffold

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/text/textfile"
)

// LockName is the file in which a site keeps its Lock.
const LockName = "letopis.lock"

const lockHeader = `# Letopis keeps this file; commit it. The workflows build Letopis at the commit named here,
# and "letopis init --update" tells by the digests which of its files you have changed.
`

// firstLock stands for the lock of a site that the first release made, since that release wrote none.
//
//go:embed first.lock
var firstLock string

// A Lock ties a site to the Letopis that works on it.
type Lock struct {
	// Commit is that of the Letopis that last built or fetched the site, if it knew its own.
	Commit string
	// Written holds, by path, the digest of each file as init last wrote it.
	Written map[string]string
}

// HasLock reports whether a site keeps a lock.
func HasLock(site fs.FS) bool {
	_, err := fs.Stat(site, LockName)
	return err == nil
}

// ReadLock returns a site's lock, or the first release's if it has none.
func ReadLock(site fs.FS) (Lock, diag.List) {
	text, problems := firstLock, diag.List(nil)
	if HasLock(site) {
		text, problems = textfile.Read(site, LockName)
	}
	lock := Lock{Written: map[string]string{}}
	for i, line := range strings.Split(text, "\n") {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || strings.HasPrefix(fields[0], "#"):
		case len(fields) == 2 && fields[0] == "commit":
			lock.Commit = fields[1]
		case len(fields) == 3 && fields[0] == "file" && fs.ValidPath(fields[2]):
			lock.Written[fields[2]] = fields[1]
		default:
			problems.Fail(diag.Pos{File: LockName, Line: i + 1}, "this line is not one that Letopis writes",
				"restore the file from git; if a merge left this, keep either side")
			return lock, problems
		}
	}
	return lock, problems
}

// File returns the lock as it is stored.
func (l Lock) File() File {
	data := []byte(lockHeader)
	if l.Commit != "" {
		data = fmt.Appendf(data, "commit %s\n", l.Commit)
	}
	for _, name := range slices.Sorted(maps.Keys(l.Written)) {
		data = fmt.Appendf(data, "file %s %s\n", l.Written[name], name)
	}
	return File{LockName, data}
}

// Note records that init wrote the files.
func (l Lock) Note(files []File) {
	for _, file := range files {
		l.Written[file.Path] = digest(file.text())
	}
}

// text is the file as its reader sees it, whatever line ends git or an editor gave it.
func (f File) text() string {
	text, _ := textfile.Decode(f.Path, f.Data) // what is not text counts as changed
	return text
}

func digest(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }
