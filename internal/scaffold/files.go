// Package scaffold creates the files that a writer starts from, such as a new
// site or an example of a kind of page, and never overwrites one that its owner wrote.
package scaffold

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page/config"
	"letopis/internal/text/textfile"
)

// pageSuffix is what follows the name of a page: "md", "ru.md", "pt-br.markdown".
var pageSuffix = regexp.MustCompile(`^([a-z]{2}(-[a-z]+)?\.)?(md|markdown|mdx)$`)

// A File is a file to make, by its path in the site.
type File struct {
	Path string
	Data []byte
}

// Paths returns the paths of some files.
func Paths(files []File) []string {
	var paths []string
	for _, f := range files {
		paths = append(paths, f.Path)
	}
	return paths
}

// Create makes all of the files, or none: one that exists is an error.
func Create(root *os.Root, files []File) error {
	for i, file := range files {
		err := create(root, file)
		if err == nil {
			continue
		}
		for _, made := range files[:i] {
			_ = root.Remove(made.Path) // the first failure is the one to report
		}
		return diag.Failure("cannot create the file: "+textfile.Cause(err),
			"no file was changed; mend this and run the command again").At(diag.Pos{File: file.Path})
	}
	return nil
}

func create(root *os.Root, file File) error {
	if err := root.MkdirAll(path.Dir(file.Path), 0o777); err != nil {
		return err
	}
	f, err := root.OpenFile(file.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(file.Data)
	if err = errors.Join(err, f.Close()); err != nil {
		_ = root.Remove(file.Path) // half a file would stand in the way of the next try
	}
	return err
}

// pageFile returns a Markdown file, in any language, of the page with the given
// stem, such as "content/articles/x"; or "".
func pageFile(fsys fs.FS, stem string) string {
	for _, candidate := range []string{stem, stem + "/index", stem + "/_index", stem + "/readme"} {
		dir, base := path.Split(candidate)
		entries, _ := fs.ReadDir(fsys, path.Clean(dir)) // a folder that is not there holds no page
		for _, entry := range entries {
			rest, ok := strings.CutPrefix(strings.ToLower(entry.Name()), base+".")
			if ok && pageSuffix.MatchString(rest) {
				return dir + entry.Name()
			}
		}
	}
	return ""
}

// CheckFree reports a page that already has the given stem.
func CheckFree(fsys fs.FS, stem, hint string) error {
	file := pageFile(fsys, stem)
	top, rest, _ := strings.Cut(stem, "/")
	cfg, _ := config.Load(fsys) // the command has reported its problems
	for _, lang := range cfg.Languages {
		file = cmp.Or(file, pageFile(fsys, path.Join(top, lang, rest)))
	}
	if file != "" {
		message := fmt.Sprintf("the page %q already exists, and is left as it is", path.Base(stem))
		return diag.Failure(message, hint).At(diag.Pos{File: file})
	}
	return nil
}
