package app

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/source"
	"letopis/internal/refresh"
	"letopis/internal/scaffold"
)

// NewManualOptions are the arguments of the new manual command.
type NewManualOptions struct {
	refresh.Options
	// Manual is as the user typed it, so a local path in it is from the current folder.
	source.Manual
	// Name is that of the page's files, or empty for the repository's own.
	Name string
}

// NewManual writes the draft of a manual's front page, and fetches that manual alone. It returns the
// paths of the draft's files within the site. If nothing could be fetched it leaves no draft, which
// would be in the way of a second try, and the report is nil.
func NewManual(ctx context.Context, o NewManualOptions) (created []string, report *refresh.Report, problems diag.List) {
	m, name, err := o.frontMatter()
	if err != nil {
		return nil, nil, problemsOf(err)
	}
	var key string
	problems = withLanguages(o.Site, func(fsys fs.FS, languages []string) (err error) {
		var files []scaffold.File
		if files, key, err = scaffold.Manual(fsys, m, name, languages, cmp.Or(o.Today, time.Now())); err == nil {
			created, err = createIn(o.Site, files)
		}
		return err
	})
	if problems.Failed() {
		return nil, nil, problems
	}
	problems = withSite(o.Site, func(fsys fs.FS) diag.List {
		stored, fetched := refresh.FetchManual(ctx, fsys, key, o.Options)
		if stored != nil {
			report = fetched
		}
		return fetched.Problems
	})
	if report != nil {
		return created, report, problems
	}
	for _, file := range created {
		_ = os.Remove(filepath.Join(o.Site, file)) // the failure to report is that of the fetch
		for i := range problems {
			if problems[i].File == file {
				problems[i].Pos = diag.Pos{}
			}
		}
	}
	_ = os.Remove(filepath.Join(o.Site, filepath.Dir(created[0]))) // it stays if it holds other manuals
	return nil, nil, problems
}

// frontMatter returns the manual as its page names it, and the name of that page.
func (o NewManualOptions) frontMatter() (m source.Manual, name string, err error) {
	if o.Threads != "" && o.Threads != source.NoThreads && !source.IsOwnerAndName(o.Threads) {
		return m, "", diag.Failure("--threads does not name a repository", "write OWNER/NAME, or none")
	}
	m, name = o.Manual, o.Repo
	info, err := os.Stat(o.Repo)
	isFolder := err == nil && info.IsDir()
	if isFolder {
		m.Repo, name = fromSite(o.Site, o.Repo), realPath(o.Repo)
	} else if strings.HasPrefix(o.Repo, "http") {
		m = m.Public() // a token has no place in a page, and git has its own ways to keep one
	}
	m.Paths = nil
	for _, typed := range o.Paths {
		// A shell completes a path from the current folder, and not from the repository.
		if inside, err := filepath.Rel(o.Repo, typed); isFolder && err == nil && filepath.IsLocal(inside) {
			if _, err := os.Stat(filepath.Join(o.Repo, typed)); err != nil || !filepath.IsLocal(typed) {
				typed = inside
			}
		}
		m.Paths = append(m.Paths, path.Clean(filepath.ToSlash(typed)))
	}
	return m, cmp.Or(o.Name, path.Base(source.RepoName(strings.TrimRight(name, "/")))), nil
}
