package scaffold

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"letopis"
)

// starter holds a new site's own files. .github and .gitignore are stored without
// their dots, so that git and GitHub do not obey them in this repository.
//
//go:embed starter
var starter embed.FS

// Starter returns the files of a new site that the folder lacks, and the names
// of those that it has.
func Starter(folder fs.FS) (missing []File, kept []string, err error) {
	own, err := fs.Sub(starter, "starter")
	if err != nil {
		return nil, nil, err
	}
	for _, source := range []fs.FS{own, letopis.Sample} {
		err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(source, name)
			if name == "gitignore" || strings.HasPrefix(name, "github/") {
				name = "." + name
			}
			if other := standIn(folder, name); other == "" {
				missing = append(missing, File{name, data})
			} else if len(kept) == 0 || kept[len(kept)-1] != other {
				kept = append(kept, other)
			}
			return err
		})
		if err != nil {
			return nil, nil, err
		}
	}
	return missing, kept, nil
}

// standIn returns the folder's file that takes the place of a starter file, or "".
// That is a file of the same name or another file of the same page: beside
// someone's own index.md, our index.ru.md would be a second page at one address.
func standIn(folder fs.FS, name string) string {
	if _, err := fs.Lstat(folder, name); err == nil {
		return name
	}
	if path.Ext(name) != ".md" {
		return ""
	}
	stem, _, _ := strings.Cut(name, ".")
	return pageFile(folder, strings.TrimSuffix(stem, "/index"))
}
