package page

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// maxLinks is how many symbolic links one path may pass through, as in Linux.
const maxLinks = 40

// follow returns what a symbolic link leads to, if that is a visible part of
// the site and not a folder that the link is within.
func follow(fsys fs.FS, name string, within []string) (string, fs.FileMode, error) {
	actual, mode := ".", fs.ModeDir
	rest := strings.Split(name, "/")
	for links := 0; len(rest) > 0; {
		part := rest[0]
		next := path.Join(actual, part)
		rest = rest[1:]
		if !fs.ValidPath(next) {
			return "", 0, errors.New("it leads out of the site")
		}
		if strings.HasPrefix(part, ".") && strings.Trim(part, ".") != "" {
			return "", 0, errors.New("it leads to a hidden file")
		}
		info, err := fs.Lstat(fsys, next)
		if err != nil {
			return "", 0, err
		}
		if info.Mode()&fs.ModeSymlink == 0 {
			actual, mode = next, info.Mode().Type()
			continue
		}
		target, err := fs.ReadLink(fsys, next)
		target = strings.ReplaceAll(target, `\`, "/")
		switch links++; {
		case err != nil:
			return "", 0, err
		case links > maxLinks:
			return "", 0, errors.New("it leads in a circle")
		case path.IsAbs(target) || strings.Contains(target, ":/"):
			return "", 0, errors.New("it is an absolute path, which leads out of the site")
		}
		rest = append(strings.Split(target, "/"), rest...)
	}
	isUnderTarget := func(dir string) bool { return strings.HasPrefix(dir+"/", actual+"/") }
	if actual == "." || slices.ContainsFunc(within, isUnderTarget) {
		return "", 0, errors.New("it leads in a circle")
	}
	return actual, mode, nil
}
