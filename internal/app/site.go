// Package app holds each command's steps, in order. It prints nothing: a
// command gets back its result and a list of problems, and one that runs for
// long hears of its progress through the functions in its options.
package app

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"letopis"
	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/page/config"
	"letopis/internal/site"
)

// FindSite returns the way up from the current folder to the site that it is in, and
// the way back down. In a site's own folder, and outside any site, they are "." and "".
func FindSite() (root, below string) {
	root = "."
	for dir := realPath("."); ; dir = filepath.Dir(dir) {
		if info, err := os.Stat(filepath.Join(dir, page.Dir)); err == nil && info.IsDir() {
			// A folder called content is common. Without letopis.yaml, it marks a site only for those inside its parts.
			top, _, _ := strings.Cut(filepath.ToSlash(below), "/")
			_, err := os.Stat(filepath.Join(dir, config.FileName))
			if err == nil || slices.Contains([]string{"", page.Dir, "templates", "static", "public"}, top) {
				return root, below
			}
		}
		if filepath.Dir(dir) == dir {
			return ".", ""
		}
		root, below = filepath.Join(root, ".."), filepath.Join(filepath.Base(dir), below)
	}
}

// withSite gives work the site's files, out of which no path or symbolic link
// can lead.
func withSite(dir string, work func(fs.FS) diag.List) diag.List {
	var problems diag.List
	const hint = `run this in a site's folder or name one with --site; "letopis init DIR" starts a new site`
	root, err := os.OpenRoot(dir)
	if err != nil {
		problems.Fail(diag.Pos{}, fmt.Sprintf("cannot open the site: %v", err), hint)
		return problems
	}
	defer root.Close()
	if info, err := root.Stat(page.Dir); err != nil || !info.IsDir() {
		problems.Fail(diag.Pos{}, fmt.Sprintf("there is no content folder in %q", dir), hint)
		return problems
	}
	return work(root.FS())
}

// changeSite is withSite for work that writes.
func changeSite(dir string, work func(*os.Root) error) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return work(root)
}

// newBuilder makes a builder that knows which labs this binary carries.
func newBuilder() *site.Builder { return &site.Builder{Labs: letopis.Labs} }

// plan checks a site. Under strict, warnings count as errors.
func plan(fsys fs.FS, options site.Options, strict bool) (*site.Site, diag.List) {
	planned, problems := newBuilder().Plan(fsys, options)
	if strict {
		problems = problems.Strict()
	}
	return planned, problems
}

// problemsOf returns an error as a list of one problem, or nil for no error.
func problemsOf(err error) diag.List {
	if err == nil {
		return nil
	}
	return diag.List{diag.From(err)}
}
