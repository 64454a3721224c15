package app

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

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

// A Pair is a translation and its original.
type Pair struct{ Translation, Original *page.Page }

// Translated is what the translated command did.
type Translated struct {
	Marked []Pair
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
		pairs, problems := choosePairs(options, lock, translation.Group(content.Pages, cfg.Languages))
		for _, pair := range pairs {
			// The sections of a broken original are not the ones that it will have.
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
		if err := writeTranslationLock(options.Site, lock); err != nil {
			problems.Fail(diag.Pos{File: translation.LockFile}, "cannot write the file: "+err.Error(), "check that the folder is writable")
			return problems
		}
		done = Translated{pairs, orphans}
		return problems
	})
	return done, problems
}

func choosePairs(options TranslatedOptions, lock translation.Lock, groups []translation.Versions) ([]Pair, diag.List) {
	var pairs []Pair
	var problems diag.List
	var known []string
	found := make([]bool, len(options.Files))
	for _, versions := range groups {
		for _, p := range versions {
			known = append(known, p.Path)
			named := false
			for i, file := range options.Files {
				if namesPage(file, options.Site, p) {
					found[i], named = true, true
				}
			}
			original, isTranslation := lock.Original(p, versions), lock.IsTranslation(p, versions)
			if options.From != "" {
				original, isTranslation = versions.In(options.From), p.Lang != options.From
			}
			switch pos := (diag.Pos{File: p.Path}); {
			case original != nil && isTranslation && (named || options.All):
				pairs = append(pairs, Pair{p, original})
			case !named:
			case original == nil:
				problems.Fail(pos, "this page has no original to be a translation of",
					"versions of a page differ only in the language suffix, as x.ru.md and x.en.md do; --from names that suffix")
			default:
				problems.Fail(pos, "this page is taken for the original",
					"name its translation instead; or, if it is the one that was translated, say from which language with --from")
			}
		}
	}
	for i, file := range options.Files {
		if !found[i] {
			hint := "name the translation's file, such as content/articles/x.en.md"
			near := diag.Nearest(filepath.ToSlash(file), known)
			if same := slices.IndexFunc(known, func(name string) bool { return filepath.Base(name) == filepath.Base(file) }); same >= 0 {
				near = cmp.Or(near, known[same])
			}
			if near != "" {
				hint = fmt.Sprintf("did you mean %q?", near)
			}
			problems.Fail(diag.Pos{}, fmt.Sprintf("%q is not a page of this site", file), hint)
		}
	}
	return pairs, problems
}

func namesPage(file, siteDir string, p *page.Page) bool {
	file, name := norm.NFC.String(filepath.Clean(file)), norm.NFC.String(filepath.FromSlash(p.Path))
	return filepath.Base(file) == filepath.Base(name) && (slices.Contains([]string{file, filepath.Join(page.Dir, file)}, name) ||
		norm.NFC.String(realPath(file)) == norm.NFC.String(realPath(filepath.Join(siteDir, name))))
}

func writeTranslationLock(siteDir string, lock translation.Lock) error {
	root, err := os.OpenRoot(siteDir)
	if err != nil {
		return err
	}
	defer root.Close()
	return lock.Write(root)
}
