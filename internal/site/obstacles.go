package site

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"letopis/internal/diag"
)

// obstaclesNamed bounds the message about a folder that is full of another site.
const obstaclesNamed = 5

// checkWay reports the files that no build made, and that the staged ones would
// replace or could not be moved past.
func (o *output) checkWay() diag.List {
	const hint = "move it away or delete it, or give --out another folder; " +
		"a build replaces and removes only what an earlier build made"
	var problems diag.List
	obstacles := o.obstacles(".")
	for _, message := range obstacles[:min(len(obstacles), obstaclesNamed)] {
		problems.Fail(diag.Pos{}, message, hint)
	}
	if more := len(obstacles) - obstaclesNamed; more > 0 {
		problems.Fail(diag.Pos{}, fmt.Sprintf("%s has %s in the way", o.root.Name(), diag.Plural(more, "more file")),
			"if the folder holds only the output of another program, delete it")
	}
	return problems
}

func (o *output) obstacles(dir string) []string {
	var messages []string
	entries, _ := fs.ReadDir(o.root.FS(), path.Join(o.stage, dir)) // move reports a stage that cannot be read
	for _, entry := range entries {
		name, needed := path.Join(dir, entry.Name()), ""
		switch info, err := o.root.Lstat(name); {
		case err != nil:
		case entry.IsDir() && info.IsDir():
			messages = append(messages, o.obstacles(name)...)
		case entry.IsDir() && !o.made(name, info):
			needed = "folder"
		case info.IsDir() && o.holdsOthersFiles(name), !info.IsDir() && !o.made(name, info) && !o.isAsStaged(name, info):
			needed = "file"
		}
		if needed != "" {
			messages = append(messages,
				fmt.Sprintf("%s is in the way: the site needs a %s of that name", filepath.Join(o.root.Name(), name),
					needed))
		}
	}
	return messages
}

// made reports whether an earlier build made the file that is found under a name.
// On Windows and macOS, that build may have spelt the name in another case.
func (o *output) made(name string, info fs.FileInfo) bool {
	if o.before[name] {
		return true
	}
	for other := range o.before {
		if strings.EqualFold(other, name) {
			if theirs, err := o.root.Lstat(other); err == nil && os.SameFile(info, theirs) {
				return true
			}
		}
	}
	return false
}

// isAsStaged reports whether a file has the very bytes that would replace it. Then nothing
// is lost, and a copy of the output that was made without the manifest is accepted.
func (o *output) isAsStaged(name string, info fs.FileInfo) bool {
	staged, err := o.root.Open(path.Join(o.stage, name))
	if err != nil {
		return false
	}
	defer staged.Close()
	return info.Mode().IsRegular() && o.holds(name, staged)
}

// holdsOthersFiles reports whether a folder has, or may have, a file that no build made.
func (o *output) holdsOthersFiles(dir string) bool {
	return fs.WalkDir(o.root.FS(), dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !o.before[name] {
			return fs.ErrExist
		}
		return err
	}) != nil
}
