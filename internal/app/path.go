package app

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"letopis/internal/page/config"
)

// realPath makes a path absolute and follows its links, as far as it exists.
func realPath(name string) string {
	// mostLinks ends a circle of links that lead to nothing.
	const mostLinks = 40
	if abs, err := filepath.Abs(name); err == nil {
		name = abs
	}
	for range mostLinks {
		if resolved, err := filepath.EvalSymlinks(name); err == nil {
			return resolved
		}
		if parent := filepath.Dir(name); parent != name {
			name = filepath.Join(realParent(parent), filepath.Base(name))
		}
		// Writing to a link that leads to nothing makes the file that the link names.
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(name), target)
		}
		name = target
	}
	return name
}

// realParent follows the links of a folder, as far as it exists.
func realParent(dir string) string {
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	}
	if parent := filepath.Dir(dir); parent != dir {
		return filepath.Join(realParent(parent), filepath.Base(dir))
	}
	return dir
}

// within reports whether name is the folder or lies in it.
func within(name, folder string) bool {
	rel, err := filepath.Rel(folder, name)
	return err == nil && filepath.IsLocal(rel)
}

// amongSources reports whether a path is, or lies in, something that the site is made
// from, wherever its links lead. Both arguments are real paths.
func amongSources(siteDir, target string) bool {
	if within(target, realPath(filepath.Join(siteDir, ".git"))) {
		return true
	}
	var sources []string
	for _, name := range []string{"content", "templates", "static", config.FileName} {
		sources = append(sources, realPath(filepath.Join(siteDir, name)))
	}
	for i := 0; i < len(sources); i++ {
		if within(target, sources[i]) {
			return true
		}
		// What cannot be read is no source, and a build reports it.
		_ = filepath.WalkDir(sources[i], func(name string, entry fs.DirEntry, _ error) error {
			if entry == nil || entry.Type() != fs.ModeSymlink {
				return nil
			}
			// No link is followed out of the site, or back to its root.
			if to := realPath(name); within(to, siteDir) && to != siteDir && !slices.Contains(sources, to) {
				sources = append(sources, to)
			}
			return nil
		})
	}
	return false
}

// InWorkspace gives the site's folder as GitHub's annotations name it: from the
// root of the checkout, which is the current folder unless workspace is set.
func InWorkspace(siteDir, workspace string) string {
	if rel, err := filepath.Rel(realPath(workspace), realPath(siteDir)); err == nil {
		siteDir = rel
	}
	return filepath.ToSlash(siteDir)
}

// fromSite rewrites the relative path of a repository's folder so that it starts from the site, and not
// from the current folder. Any other name of a repository is returned as it is.
func fromSite(site, docs string) string {
	if info, err := os.Stat(docs); err != nil || !info.IsDir() || filepath.IsAbs(docs) {
		return docs
	}
	relative, err := filepath.Rel(realPath(site), realPath(docs))
	if err != nil {
		return realPath(docs)
	}
	if relative = filepath.ToSlash(relative); !strings.HasPrefix(relative, ".") {
		relative = "./" + relative
	}
	return relative
}
