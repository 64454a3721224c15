package scaffold

import (
	"bytes"
	"embed"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/page/yamlfile"
	"letopis/internal/text/word"
)

//go:embed examples
var examples embed.FS

// An example is what a template under examples/ is given.
type example struct {
	Title string
	Today time.Time
	// Manual is what a manual shows. Only its Original says so, and the translations inherit it.
	Manual   source.Manual
	Original bool
}

var markdownSuffix = regexp.MustCompile(`(?i)(\.(ru|en))?\.(md|markdown)$`)

// Example returns a small working page of a kind other than a story, in each
// language. Its name gives both its title and its files' names.
func Example(site fs.FS, kind page.Kind, name string, languages []string, today time.Time) ([]File, error) {
	title := strings.TrimSpace(markdownSuffix.ReplaceAllString(norm.NFC.String(name), ""))
	base := word.Slug(title)
	if !isPageName(name, base) {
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
	return inEachLanguage(stem, languages, func(lang string) ([]byte, error) {
		return example{Title: string(letters), Today: today}.markdown(kind, lang)
	})
}

// isPageName reports whether a name, whose slug is base, can be that of a page's files.
func isPageName(name, base string) bool {
	return !strings.ContainsAny(name, `/\`) && filepath.IsLocal(base) && !slices.Contains([]string{"index", "readme"}, base)
}

// markdown starts from the English in a language that has no template.
func (e example) markdown(kind page.Kind, lang string) ([]byte, error) {
	if lang != "ru" {
		lang = "en"
	}
	name := string(kind) + "." + lang + ".md.tmpl"
	functions := template.FuncMap{"iso": diag.Day, "yaml": yamlfile.Scalar}
	t, err := template.New(name).Funcs(functions).ParseFS(examples, "examples/"+name)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = t.Execute(&text, e)
	return text.Bytes(), err
}
