package scaffold

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"

	"letopis"
)

// starter holds a new site's own files. .github and .gitignore are stored without
// their dots, so that git and GitHub do not obey them in this repository.
//
//go:embed starter
var starter embed.FS

// SampleArchive is the folder of the sample story's sources.
const SampleArchive = "content/archive/sample/"

// isSample reports whether a file of the starter is the sample story or one of its sources.
func isSample(name string) bool {
	return strings.HasPrefix(name, SampleArchive) || strings.HasPrefix(name, "content/stories/")
}

// starterFiles returns every file of a new site but its lock.
func starterFiles() []File {
	var files []File
	own, _ := fs.Sub(starter, "starter") // embedded files are always readable, here and below
	for _, source := range []fs.FS{own, letopis.Sample} {
		_ = fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, _ error) error {
			if entry.IsDir() {
				return nil
			}
			data, _ := fs.ReadFile(source, name)
			if name == "gitignore" || strings.HasPrefix(name, "github/") {
				name = "." + name
			}
			files = append(files, File{name, data})
			return nil
		})
	}
	return files
}

// Starter returns the files of a new site that the folder lacks, and the names
// of those that it has.
func Starter(folder fs.FS) (missing []File, kept []string) {
	for _, file := range starterFiles() {
		if other := standIn(folder, file.Path); other == "" {
			missing = append(missing, file)
		} else {
			kept = append(kept, other)
		}
	}
	return missing, slices.Compact(kept)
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
