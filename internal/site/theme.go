package site

import (
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"text/template/parse"

	"letopis/internal/diag"
	"letopis/internal/page/config"
	"letopis/internal/text/locale"
	"letopis/templates"
)

// themeDir is the folder whose files override the built-in theme's.
const themeDir = "templates"

// mainBlock is how a layout written for Hugo begins.
var mainBlock = regexp.MustCompile(`define\s+"main"`)

// A theme is what all languages share of the site's look.
type theme struct {
	// folder is named for a hash of the assets, so that no browser shows a new
	// page with an old style sheet.
	folder string
	assets map[string][]byte
	own    overrides

	// templates are parsed and never run, so that each edition can have a copy.
	templates *template.Template
	locales   []*locale.Locale
	problems  diag.List
	// digest is that of what it was read from, or empty if some of that was unreadable.
	digest string
}

// loadTheme makes the site's editions, each with its strings and templates. It reads the theme
// anew only if the site's own files of it, or its languages, are not those of the last plan.
func (b *Builder) loadTheme(s *Site) diag.List {
	files := overlay{ownTheme{s.fsys}}
	digest, err := files.own.digest(s.Config.Languages)
	if err != nil || b.theme == nil || b.theme.digest != digest {
		b.theme = readTheme(files, s.Config.Languages)
		if err == nil {
			b.theme.digest = digest
		}
	}
	s.theme = b.theme
	for _, l := range s.theme.locales {
		edition := s.newEdition(l)
		// Clone fails only once a template has run, and none of these ever does.
		edition.templates = template.Must(s.theme.templates.Clone()).Funcs(edition.funcs())
		s.Editions = append(s.Editions, edition)
	}
	return s.theme.problems
}

func readTheme(files overlay, languages []string) *theme {
	var problems diag.List
	own := overrides{}
	read := func(name string) []byte {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			problems.Fail(diag.Pos{File: themeDir + "/" + name}, err.Error(),
				"make it a readable file inside the site, or remove it")
		}
		if _, err := fs.Stat(files.own, name); err == nil && (path.Ext(name) == ".html" || path.Ext(name) == ".js") {
			own[name] = string(data)
		}
		return data
	}
	t := bundle(files, read)
	t.own = own
	problems.Add(own.checkScripts(t.assets))

	t.templates = template.New("").Funcs(new(Edition).funcs())
	for _, name := range files.list(".html", "layouts", "partials", "directives") {
		problems.Add(addTemplate(t.templates, name, string(read(name))))
	}
	if _, replaced := own[quoteCard]; replaced {
		problems.Add(addTemplate(t.templates, builtInQuoteCard, builtInTemplates()[quoteCard]))
	}
	for _, lang := range languages {
		l, found := locale.Load(lang, templates.FS, files.own)
		problems.Add(found)
		if l.Borrowed {
			problems.Warn(diag.Pos{File: config.FileName},
				fmt.Sprintf("the theme has no words in %q, so its menus and labels are in English", lang),
				fmt.Sprintf("run \"letopis theme strings/en\", rename %s/strings/en to %s, and translate its files;\n"+
					"a string left out stays in English", themeDir, lang))
		}
		t.locales = append(t.locales, l)
	}
	t.problems = problems.Sorted()
	return t
}

// addTemplate parses one file of the theme into the set.
func addTemplate(set *template.Template, name, text string) diag.List {
	t, err := set.New(name).Parse(text)
	if err != nil {
		problem, _ := templateProblem(err) // a parse error always names its template
		return diag.List{problem}
	}
	var problems diag.List
	isEmpty := t.Tree == nil || parse.IsEmptyTree(t.Tree.Root)
	if isEmpty && strings.HasPrefix(name, "layouts/") && mainBlock.MatchString(text) {
		problems.Fail(diag.Pos{File: themeDir + "/" + name, Line: 1},
			"this layout shows nothing, so its pages would be empty",
			`remove {{define "main"}} and its {{end}}: the whole file is what goes inside layouts/base.html`)
	}
	return problems
}
