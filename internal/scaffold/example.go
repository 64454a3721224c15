package scaffold

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/page"
)

var markdownSuffix = regexp.MustCompile(`(?i)(\.(ru|en))?\.(md|markdown)$`)

// Example returns a small working page of a kind other than a story, in each
// language. Its name gives both its title and its files' names.
func Example(site fs.FS, kind page.Kind, name string, languages []string, today time.Time) ([]File, error) {
	title := strings.TrimSpace(markdownSuffix.ReplaceAllString(norm.NFC.String(name), ""))
	base := slug(title)
	if strings.ContainsAny(name, `/\`) || !filepath.IsLocal(base) || slices.Contains([]string{"index", "readme"}, base) {
		return nil, diag.Failure("a page cannot be named “"+name+"”",
			`give a name or a title, with no folder: state-locks, or "State locks"`)
	}
	if !strings.Contains(title, " ") {
		title = strings.NewReplacer("-", " ", "_", " ").Replace(title)
	}
	letters := []rune(strings.TrimSpace(title))
	letters[0] = unicode.ToTitle(letters[0])

	stem := page.Dir + "/" + string(kind) + "s/" + base
	if err := CheckFree(site, stem, "choose another name"); err != nil {
		return nil, err
	}
	if kind == page.Lesson {
		stem += "/index" // its starting files and its lab go beside it
	}
	return render(kind, stem, languages, draft{Title: string(letters), Today: today})
}

// slug keeps the letters and digits of a name, in lower case, with hyphens
// between its words.
func slug(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	}), "-")
}
