package site

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"letopis/templates"
)

// ownTheme is a site's templates folder, without what editors leave about.
type ownTheme struct{ site fs.FS }

func (o ownTheme) Open(name string) (fs.File, error) { return o.site.Open(path.Join(themeDir, name)) }

func (o ownTheme) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(o.site, path.Join(themeDir, name))
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return strings.HasPrefix(e.Name(), ".") || strings.HasSuffix(e.Name(), "~")
	}), err
}

// digest changes with any file of the folder, and with the languages that are read from it.
func (o ownTheme) digest(languages []string) (string, error) {
	hash := sha256.New()
	fmt.Fprintln(hash, languages)
	err := fs.WalkDir(o, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "." && errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(o, name)
		fmt.Fprintf(hash, "%q %d %s", name, len(data), data)
		return err
	})
	return string(hash.Sum(nil)), err
}

// overlay is the built-in theme under a site's own.
type overlay struct{ own ownTheme }

func (o overlay) Open(name string) (fs.File, error) {
	f, err := o.own.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return templates.FS.Open(name)
	}
	return f, err
}

// ReadDir lists both layers.
func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	own, ownErr := o.own.ReadDir(name)
	builtIn, err := fs.ReadDir(templates.FS, name)
	if ownErr != nil && err != nil {
		return nil, ownErr
	}
	entries := slices.Concat(own, builtIn)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}

// list names the files under the folders whose names end in suffix.
func (o overlay) list(suffix string, folders ...string) []string {
	var names []string
	for _, folder := range folders {
		entries, _ := o.ReadDir(folder) // a folder that neither layer has holds nothing
		for _, entry := range entries {
			switch name := folder + "/" + entry.Name(); {
			case entry.IsDir():
				names = append(names, o.list(suffix, name)...)
			case strings.HasSuffix(name, suffix):
				names = append(names, name)
			}
		}
	}
	return names
}
