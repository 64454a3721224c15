package scaffold

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"letopis/internal/diag"
	"letopis/internal/text/textfile"
)

// An Update brings the files that init wrote up to date. It never touches one
// that the owner changed, and never brings back one that the owner deleted.
type Update struct {
	Replaced, Added []File
	Removed         []string
	Kept            []Kept
}

// Kept is a file that its owner changed.
type Kept struct {
	Path string
	// Diff is a patch from the owner's text to the one that init would write.
	Diff string
}

// PlanUpdate compares a site with the starter. It changes nothing.
func PlanUpdate(site fs.FS, lock Lock) Update {
	wanted := map[string]File{}
	for _, file := range starterFiles() {
		wanted[file.Path] = file
	}
	names := slices.Concat(slices.Collect(maps.Keys(wanted)), slices.Collect(maps.Keys(lock.Written)))
	slices.Sort(names)

	var u, sample Update
	// The sample story builds only with its own archive, so they are updated together or not at all.
	sampleIsWhole := slices.ContainsFunc(slices.Collect(maps.Keys(lock.Written)), isSample)
	for _, name := range slices.Compact(names) {
		part := &u
		if isSample(name) {
			part = &sample
		}
		if untouched := part.plan(site, name, wanted[name], lock.Written[name]); !untouched && isSample(name) {
			sampleIsWhole = false
		}
	}
	u.Kept = append(u.Kept, sample.Kept...)
	if sampleIsWhole {
		u.Replaced, u.Added = append(u.Replaced, sample.Replaced...), append(u.Added, sample.Added...)
		u.Removed = append(u.Removed, sample.Removed...)
	}
	return u
}

// plan decides the fate of one file, and reports whether its owner has left it alone. The file
// is zero if the starter no longer has it, and written is empty if init never wrote it.
func (u *Update) plan(site fs.FS, name string, file File, written string) (untouched bool) {
	data, err := fs.ReadFile(site, name)
	held := File{name, data}.text()
	switch inStarter := file.Path != ""; {
	case err != nil && written == "" && standIn(site, name) == "":
		u.Added = append(u.Added, file)
	case err != nil:
		return !inStarter
	case inStarter && held == file.text():
	case digest(held) == written && inStarter:
		u.Replaced = append(u.Replaced, file)
	case digest(held) == written:
		u.Removed = append(u.Removed, name)
	default:
		if inStarter && !strings.HasPrefix(name, SampleArchive) {
			patch := diff.Diff("yours", []byte(held), "new", file.Data)
			_, hunks, _ := strings.Cut(string(patch), "\n") // the first line repeats the next two
			u.Kept = append(u.Kept, Kept{name, hunks})
		}
		return false
	}
	return true
}

// Apply changes the site, and notes the result in the lock, which it writes last. If it is
// interrupted, the next update finds each file old or new, and goes on.
func (u Update) Apply(root *os.Root, lock Lock) error {
	for _, file := range slices.Concat(u.Added, u.Replaced) {
		if err := Replace(root, file); err != nil {
			return err
		}
	}
	for _, name := range u.Removed {
		if err := root.Remove(name); err != nil {
			return cannotChange(name, err)
		}
		delete(lock.Written, name)
	}
	lock.Note(slices.DeleteFunc(starterFiles(), func(file File) bool {
		data, err := root.ReadFile(file.Path)
		return err != nil || File{file.Path, data}.text() != file.text()
	}))
	return Replace(root, lock.File())
}

// Replace gives a file of the site new contents, whole or not at all.
func Replace(root *os.Root, file File) error {
	staged := path.Join(path.Dir(file.Path), "."+path.Base(file.Path)+".new")
	if err := root.Remove(staged); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return cannotChange(staged, err)
	}
	if err := textfile.Replace(root, file.Path, staged, file.Data); err != nil {
		return cannotChange(file.Path, err)
	}
	return nil
}

func cannotChange(name string, err error) error {
	return diag.Failure("cannot change the file: "+textfile.Cause(err),
		"check that you may write to its folder, and run the command again").At(diag.Pos{File: name})
}
