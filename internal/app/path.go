package app

import "path/filepath"

// realPath makes a path absolute and follows its links, as far as it exists.
func realPath(name string) string {
	if abs, err := filepath.Abs(name); err == nil {
		name = abs
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(realPath(parent), filepath.Base(name))
	}
	return name
}

// within reports whether name is the folder or lies in it.
func within(name, folder string) bool {
	rel, err := filepath.Rel(folder, name)
	return err == nil && filepath.IsLocal(rel)
}

// InWorkspace gives the site's folder as GitHub's annotations name it: from the
// root of the checkout, which is the current folder unless workspace is set.
func InWorkspace(siteDir, workspace string) string {
	if rel, err := filepath.Rel(realPath(workspace), realPath(siteDir)); err == nil {
		siteDir = rel
	}
	return filepath.ToSlash(siteDir)
}
