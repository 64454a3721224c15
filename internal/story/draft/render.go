package draft

import (
	"bytes"
	"cmp"
	"embed"
	"regexp"
	"strings"
	"text/template"
	"time"
	"unicode"

	"letopis/internal/diag"
	"letopis/internal/page/yamlfile"
	"letopis/internal/text/harmless"
	"letopis/internal/text/locale"
	"letopis/templates"
)

//go:embed templates
var layouts embed.FS

// A view is what the templates are given.
type view struct {
	*Story
	Today time.Time
}

// Markdown writes the draft in a language, calling people by the names that the
// thread has for them. A language with no template starts from the English.
func (s *Story) Markdown(lang string, today time.Time) ([]byte, error) {
	for _, c := range s.Chapters {
		c.Who = cmp.Or(c.Who, s.Thread.Names[c.login], c.login)
	}
	written := "en"
	if lang == "ru" {
		written = lang
	}
	words, problems := locale.Load(written, templates.FS)
	if problems.Failed() {
		return nil, problems[0]
	}
	name := "story." + written + ".md.tmpl"
	t, err := template.New(name).Funcs(template.FuncMap{
		"lang": func() string { return lang },
		"iso":  diag.Day,
		// The build sets its own no-break spaces; in an editor they are a trap.
		"date": func(t time.Time) string { return diag.OneLine(words.Date(t)) },
		"span": func(from, to time.Time) string { return diag.OneLine(words.Span(from, to)) },
		"yaml": func(s string) string { return yamlfile.Scalar(harmless.Text(s)) },
		"text": markdownText, "aside": commentText,
	}).ParseFS(layouts, "templates/"+name, "templates/story.md.tmpl")
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = t.Execute(&text, view{s, today})
	return text.Bytes(), err
}

// markup matches what Markdown could take for its own.
var markup = regexp.MustCompile(strings.Join([]string{
	`https?://[\w./#?=%-]*[\pL\d/]`, // a bare address, matched only so that it is left alone
	`[\\*\x60\[\]<~{|]`,             // a character that is special anywhere
	`&#?\w+;`,                       // an entity
	`\b_+|_+\b`,                     // underscores, except inside a word
	`==`,                            // a highlight
	`:[a-z\d+-][\w+-]*:`,            // an emoji's name
	`^[-+>#:=]|^\d+[.)]`,            // the start of a block
	`#$`,                            // the end of a heading
}, "|"))

// markdownText writes other people's words so that they stay words.
func markdownText(s string) string {
	return markup.ReplaceAllStringFunc(diag.OneLine(harmless.Text(s)), func(m string) string {
		if strings.HasPrefix(m, "http") {
			return m
		}
		var b strings.Builder
		for _, r := range m {
			if unicode.IsPunct(r) || unicode.IsSymbol(r) {
				b.WriteByte('\\')
			}
			b.WriteRune(r)
		}
		return b.String()
	})
}

var commentEnds = strings.NewReplacer("-->", "-- >", "--!>", "--! >", ":::", ": : :")

// commentText writes other people's words so that they stay inside <!-- -->.
func commentText(s string) string { return commentEnds.Replace(diag.OneLine(harmless.Text(s))) }
