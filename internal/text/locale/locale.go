// Package locale gives the interface's strings, plurals, numbers and dates in
// one language. The strings are the theme's: strings/LANG/*.yaml, each a flat
// map from a key to a text, or to a text for each plural form. A text may hold
// {placeholders}.
package locale

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/cases"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
	"golang.org/x/text/message"

	"letopis/internal/diag"
)

// fallback is the language whose strings stand in for missing ones.
const fallback = "en"

// A Locale is one language's strings. It is safe for concurrent use.
type Locale struct {
	Lang string
	// Borrowed says that the theme has no strings in the language, so all are English.
	Borrowed bool
	tag      language.Tag
	printer  *message.Printer
	texts    map[string]text
}

// A text holds a string by plural form; a plain one has only "other".
type text map[string]string

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two",
	plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// Load reads a language's strings from themes. A later theme changes only the keys
// that it has, so a file copied from an older release lacks none of the newer ones.
func Load(lang string, themes ...fs.FS) (*Locale, diag.List) {
	tag := language.Make(lang)
	l := &Locale{Lang: lang, tag: tag, printer: message.NewPrinter(tag), texts: map[string]text{}}
	problems := l.read(themes, fallback)
	// A regional variant, such as en-gb, has its language's strings under its own.
	base, _, _ := strings.Cut(lang, "-")
	if base != lang && base != fallback {
		problems.Add(l.read(themes, base))
	}
	if lang != fallback {
		l.texts["language.name"] = text{"other": ownName(tag, lang)}
		region, _ := tag.Region() // the likeliest one, where the code names none
		l.texts["site.locale"] = text{"other": base + "_" + region.String()}
		problems.Add(l.read(themes, lang))
	}
	l.Borrowed = base != fallback && len(filesOf(themes, base))+len(filesOf(themes, lang)) == 0
	return l, problems
}

// ownName gives a language's name in that language, or else its code.
func ownName(tag language.Tag, code string) string {
	return cases.Title(tag, cases.NoLower).String(cmp.Or(display.Self.Name(tag), code))
}

// A file is one of a theme's files of strings.
type file struct {
	theme fs.FS
	name  string
}

func filesOf(themes []fs.FS, lang string) []file {
	var files []file
	for _, theme := range themes {
		names, _ := fs.Glob(theme, "strings/"+lang+"/*.yaml") // fails only on a bad pattern, which no language code is
		for _, name := range names {
			files = append(files, file{theme, name})
		}
	}
	return files
}

func (l *Locale) read(themes []fs.FS, lang string) diag.List {
	const hint = `write each line as "key: text", with the text in quotation marks if it starts with "{" or holds ": "`
	var problems diag.List
	for _, f := range filesOf(themes, lang) {
		pos := diag.Pos{File: "templates/" + f.name}
		var nodes map[string]yaml.Node
		data, err := fs.ReadFile(f.theme, f.name)
		if err == nil {
			err = yaml.Unmarshal(data, &nodes)
		}
		if err != nil {
			problems.Fail(pos, err.Error(), hint)
			continue
		}
		for key, node := range nodes {
			forms := text{}
			if node.Kind == yaml.ScalarNode {
				forms["other"] = node.Value
			} else if node.Decode(&forms) != nil || forms["other"]+forms["many"] == "" {
				pos.Line = node.Line
				problems.Fail(pos, fmt.Sprintf("%s is neither a text nor its plural forms", key), hint)
			}
			l.texts[key] = forms
		}
	}
	return problems
}

// Has reports whether there is a text for the key.
func (l *Locale) Has(key string) bool { return l.texts[key] != nil }

// T returns the key's text. Pairs are a placeholder's name, then its value.
// An unknown key gives the key itself.
func (l *Locale) T(key string, pairs ...string) string {
	return fill(l.form(key, plural.Other), pairs)
}

// N returns the key's text in the plural form for n, which fills {n}.
func (l *Locale) N(key string, n int, pairs ...string) string {
	form := plural.Cardinal.MatchPlural(l.tag, max(n, -n), 0, 0, 0, 0)
	return fill(l.form(key, form), append([]string{"n", l.Number(n)}, pairs...))
}

// Number writes n with the language's grouping of digits.
func (l *Locale) Number(n int) string { return l.printer.Sprint(n) }

func (l *Locale) form(key string, form plural.Form) string {
	for _, name := range []string{formNames[form], "other", "many"} {
		if s, ok := l.texts[key][name]; ok {
			return s
		}
	}
	return key
}

// fill replaces placeholders in one pass, so that a value is never searched
// for placeholders of its own.
func fill(s string, pairs []string) string {
	if len(pairs) == 0 {
		return s
	}
	var b strings.Builder
	for {
		before, rest, opened := strings.Cut(s, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return b.String() + s
		}
		value := "{" + name + "}"
		for i := 0; i+1 < len(pairs); i += 2 {
			if pairs[i] == name {
				value = pairs[i+1]
			}
		}
		b.WriteString(before + value)
		s = after
	}
}
