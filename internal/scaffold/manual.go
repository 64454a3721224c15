package scaffold

import (
	"io/fs"
	"path"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/word"
)

// Manual returns the draft of a manual's front page in each language, and the page's key. Its
// name gives both the project's name in the title and its files' names.
func Manual(site fs.FS, m source.Manual, name string, languages []string, today time.Time) ([]File, string, error) {
	base := word.Slug(name)
	if !isPageName(name, base) {
		return nil, "", diag.Failure("a manual cannot be named “"+name+"”",
			"give another with --name, such as --name kettle")
	}
	key := path.Join("manuals", base)
	stem := path.Join(page.Dir, key)
	const hint = "to refresh it, run `letopis fetch`; for another manual, give a name with --name"
	if err := CheckFree(site, stem, hint); err != nil {
		return nil, "", err
	}
	files, err := inEachLanguage(stem, languages, func(lang string) ([]byte, error) {
		return example{Title: name, Today: today, Manual: m, Original: lang == languages[0]}.markdown(page.Manual, lang)
	})
	return files, key, err
}
