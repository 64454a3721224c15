package app

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"

	"letopis/internal/diag"
	"letopis/internal/scaffold"
	"letopis/internal/text/textfile"
)

// Started says what Init did, by paths within the site.
type Started struct {
	Created []string
	// Kept are the files that were there already, in place of the starter's.
	Kept []string
}

// Init adds to a folder, which it makes if need be, whatever it lacks of the
// starter site. The commit is this program's own, or empty if it is not known.
func Init(dir, commit string) (Started, diag.List) {
	var problems diag.List
	err := os.MkdirAll(dir, 0o777)
	var root *os.Root
	if err == nil {
		root, err = os.OpenRoot(dir)
	}
	if err != nil {
		problems.Fail(diag.Pos{}, fmt.Sprintf("cannot start a site in %q: %s", dir, textfile.Cause(err)),
			"name a folder that you may write to")
		return Started{}, problems
	}
	defer root.Close()
	files, kept := scaffold.Starter(root.FS())
	lock, problems := scaffold.ReadLock(root.FS())
	if len(files) == 0 || problems.Failed() {
		return Started{Kept: kept}, problems
	}
	if len(kept) == 0 {
		clear(lock.Written) // nothing is left of what an earlier release wrote
	}
	started := Started{scaffold.Paths(files), kept}
	if !scaffold.HasLock(root.FS()) {
		started.Created = append(started.Created, scaffold.LockName)
	}
	lock.Commit = cmp.Or(commit, lock.Commit)
	lock.Note(files)
	if err = scaffold.Create(root, files); err == nil {
		err = scaffold.Replace(root, lock.File())
	}
	if err != nil {
		return Started{}, problemsOf(err)
	}
	return started, problems
}

// UpdateStarter brings the files that Init wrote up to date, and ties the site to this program's commit.
func UpdateStarter(dir, commit string) (update scaffold.Update, problems diag.List) {
	problems = withSite(dir, func(fsys fs.FS) diag.List {
		lock, problems := scaffold.ReadLock(fsys)
		if problems.Failed() {
			return problems
		}
		update, lock.Commit = scaffold.PlanUpdate(fsys, lock), cmp.Or(commit, lock.Commit)
		if err := changeSite(dir, func(root *os.Root) error { return update.Apply(root, lock) }); err != nil {
			problems = append(problems, diag.From(err))
		}
		return problems
	})
	return update, problems
}

// NoteCommit writes this program's commit into the site's lock, if the site keeps
// one, so that its workflows use the same program. It reports whether that is a change.
func NoteCommit(dir, commit string) (changed bool, err error) {
	if commit == "" || !scaffold.HasLock(os.DirFS(dir)) {
		return false, nil
	}
	err = changeSite(dir, func(root *os.Root) error {
		lock, problems := scaffold.ReadLock(root.FS())
		if problems.Failed() {
			return problems[len(problems)-1]
		}
		if changed = lock.Commit != commit; !changed {
			return nil
		}
		lock.Commit = commit
		return scaffold.Replace(root, lock.File())
	})
	return changed && err == nil, err
}
