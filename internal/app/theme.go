package app

import (
	"io/fs"

	"letopis/internal/diag"
	"letopis/internal/scaffold"
)

// ThemeNames lists the files of the built-in theme.
func ThemeNames() []string { return scaffold.ThemeNames() }

// CopyTheme copies files of the built-in theme into a site: all that are named, or none.
func CopyTheme(dir string, names []string) (created []string, problems diag.List) {
	problems = withSite(dir, func(fsys fs.FS) diag.List {
		files, problems := scaffold.Theme(fsys, names)
		if problems.Failed() {
			return problems
		}
		var err error
		if created, err = createIn(dir, files); err != nil {
			problems = append(problems, diag.From(err))
		}
		return problems
	})
	return created, problems
}
