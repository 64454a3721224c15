package app

import (
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/page/config"
	"letopis/internal/site/translation"
)

// TranslatedOptions are the arguments of the translated command.
type TranslatedOptions struct {
	Site string
	// Files are named from the current folder, the site's, or its content.
	Files []string
	// All takes every translation in place of Files.
	All bool
	// From is the originals' language; empty leaves it to translation.Lock.Original.
	From string
}

// Translated is what the translated command did.
type Translated struct {
	Marked []translation.Pair
	// Forgotten are the marks that were dropped because their pages are gone.
	Forgotten []string
}

// MarkTranslated marks translations as current: all that are named, or none.
func MarkTranslated(options TranslatedOptions) (Translated, diag.List) {
	var done Translated
	problems := withSite(options.Site, func(fsys fs.FS) diag.List {
		cfg, problems := config.Load(fsys)
		lock, found := translation.ReadLock(fsys)
		if problems.Add(found); problems.Failed() {
			return problems
		}
		content, faults := new(page.Loader).Load(fsys, cfg.Languages)
		pairs, problems := lock.Choose(translation.Group(content.Pages, cfg.Languages), translation.Choice{
			Files: options.Files, All: options.All, From: options.From,
			Names: func(file string, p *page.Page) bool { return namesPage(file, options.Site, p) },
		})
		for _, pair := range pairs {
			// A mark lists the original's sections, and mending an error may change them.
			for _, fault := range faults {
				if fault.Severity == diag.Error && fault.File == pair.Original.Path {
					problems = append(problems, fault)
				}
			}
			lock.Mark(pair.Translation, pair.Original)
		}
		if problems.Failed() || len(pairs) == 0 {
			return problems
		}
		orphans := lock.Orphans(content.Pages)
		for _, name := range orphans {
			delete(lock, name)
		}
		if err := changeSite(options.Site, lock.Write); err != nil {
			problems.Fail(diag.Pos{File: translation.LockFile}, "cannot write the file: "+err.Error(),
				"check that the folder is writable")
			return problems
		}
		done = Translated{pairs, orphans}
		return problems
	})
	return done, problems
}

// namesPage reports whether a path is the page's. It is read from the current folder
// if it names a file of the site from there, and else from the site's folder or its content.
func namesPage(file, siteDir string, p *page.Page) bool {
	file, name := norm.NFC.String(filepath.Clean(file)), norm.NFC.String(filepath.FromSlash(p.Path))
	if filepath.Base(file) != filepath.Base(name) {
		return false
	}
	if norm.NFC.String(realPath(file)) == norm.NFC.String(realPath(filepath.Join(siteDir, name))) {
		return true
	}
	if _, err := os.Stat(file); err == nil && within(realPath(file), realPath(filepath.Join(siteDir, page.Dir))) {
		return false
	}
	return name == file || name == filepath.Join(page.Dir, file)
}
