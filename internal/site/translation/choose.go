package translation

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// A Pair is a translation and its original.
type Pair struct{ Translation, Original *page.Page }

// A Choice is the translations that a writer asks for.
type Choice struct {
	// Files are as the writer typed them, and Names says whether one is a page's.
	Files []string
	Names func(file string, p *page.Page) bool
	// All takes every translation in place of Files.
	All bool
	// From is the originals' language; empty leaves it to Lock.Original.
	From string
}

// Choose pairs each chosen translation with its original. It is an error to name
// a file that is not a page, or a page that is not a translation.
func (l Lock) Choose(groups []Versions, choice Choice) ([]Pair, diag.List) {
	var pairs []Pair
	var problems diag.List
	for _, versions := range groups {
		for _, p := range versions {
			named := slices.ContainsFunc(choice.Files, func(file string) bool { return choice.Names(file, p) })
			original, isTranslation := l.Original(p, versions), l.IsTranslation(p, versions)
			if choice.From != "" {
				original, isTranslation = versions.In(choice.From), p.Lang != choice.From
			}
			switch pos := (diag.Pos{File: p.Path}); {
			case original != nil && isTranslation && (named || choice.All):
				pairs = append(pairs, Pair{p, original})
			case !named:
			case original == nil:
				problems.Fail(pos, "this page has no original to be a translation of",
					"versions of a page differ only in the language suffix, as x.ru.md and x.en.md do; "+
						"--from names that suffix")
			default:
				problems.Fail(pos, "this page is taken for the original",
					"name its translation instead; or, if it is the one that was translated, "+
						"say from which language with --from")
			}
		}
	}
	pages := slices.Concat(groups...)
	for _, file := range choice.Files {
		if !slices.ContainsFunc(pages, func(p *page.Page) bool { return choice.Names(file, p) }) {
			problems.Fail(diag.Pos{}, fmt.Sprintf("%q is not a page of this site", file), suggestPage(file, pages))
		}
	}
	return pairs, problems
}

// suggestPage writes the hint for a file that is not a page. It prefers a path
// that is spelled almost the same, and then the same name in another folder.
func suggestPage(file string, pages []*page.Page) string {
	var paths []string
	namesake := ""
	for _, p := range pages {
		paths = append(paths, p.Path)
		if filepath.Base(p.Path) == filepath.Base(file) {
			namesake = cmp.Or(namesake, p.Path)
		}
	}
	if near := cmp.Or(diag.Nearest(filepath.ToSlash(file), paths), namesake); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	return "name the translation's file, such as content/articles/x.en.md"
}
