package app

import (
	"io/fs"
	"os"
	"time"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/page/config"
	"letopis/internal/scaffold"
)

// NewExample writes a small working page in each of the site's languages, and
// returns the paths of its files within the site.
func NewExample(site string, kind page.Kind, name string) (created []string, problems diag.List) {
	problems = withLanguages(site, func(fsys fs.FS, languages []string) error {
		files, err := scaffold.Example(fsys, kind, name, languages, time.Now())
		if err == nil {
			created, err = createIn(site, files)
		}
		return err
	})
	return created, problems
}

// withLanguages is withSite for work that needs only the site's languages.
func withLanguages(site string, work func(fsys fs.FS, languages []string) error) diag.List {
	return withSite(site, func(fsys fs.FS) diag.List {
		settings, problems := config.Load(fsys)
		if problems.Failed() {
			return problems
		}
		return problemsOf(work(fsys, settings.Languages))
	})
}

func createIn(site string, files []scaffold.File) ([]string, error) {
	if err := changeSite(site, func(root *os.Root) error { return scaffold.Create(root, files) }); err != nil {
		return nil, err
	}
	return scaffold.Paths(files), nil
}
