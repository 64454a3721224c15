package scaffold

import (
	"bytes"
	"embed"
	"regexp"
	"strconv"
	"strings"
	"text/template"
	"time"
	"unicode"

	"go.yaml.in/yaml/v3"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/text/locale"
	"letopis/templates"
)

//go:embed drafts
var drafts embed.FS

// A draft is what a template under drafts/ is given.
type draft struct {
	// Title is an example's, and Story a story's.
	Title string
	*Story
	Today time.Time
}

// render writes a page in each language. One that has no template of its own
// starts from the English.
func render(kind page.Kind, stem string, languages []string, d draft) ([]File, error) {
	var files []File
	for _, lang := range languages {
		written := "en"
		if lang == "ru" {
			written = lang
		}
		words, problems := locale.Load(templates.FS, written)
		if problems.Failed() {
			return nil, problems[0]
		}
		name := string(kind) + "." + written + ".md.tmpl"
		t, err := template.New(name).Funcs(template.FuncMap{
			"lang": func() string { return lang },
			"iso":  isoDay,
			// The build sets its own no-break spaces; in an editor they are a trap.
			"date": func(t time.Time) string { return diag.OneLine(words.Date(t)) },
			"span": func(from, to time.Time) string { return diag.OneLine(words.Span(from, to)) },
			"yaml": yamlScalar, "text": markdownText, "aside": commentText,
		}).ParseFS(drafts, "drafts/"+name, "drafts/story.md.tmpl")
		if err != nil {
			return nil, err
		}
		var text bytes.Buffer
		if err := t.Execute(&text, d); err != nil {
			return nil, err
		}
		files = append(files, File{stem + "." + lang + ".md", text.Bytes()})
	}
	return files, nil
}

func isoDay(t time.Time) string { return t.Format(time.DateOnly) }

// yamlScalar writes any text as a YAML value on one line, quoted only if need be.
func yamlScalar(s string) string {
	s = diag.OneLine(s)
	out, err := yaml.Marshal(s)
	if scalar := strings.TrimSuffix(string(out), "\n"); err == nil && !strings.Contains(scalar, "\n") {
		return scalar
	}
	return strconv.Quote(s)
}

// markup matches what Markdown could take for its own within a line, and at the
// start of one. A bare address is matched only to be left alone.
var markup = regexp.MustCompile(`https?://[\w./#?=%-]*[\pL\d/]|[\\*\x60\[\]<~{|]|&#?\w+;|\b_+|_+\b|==|:[a-z\d+-][\w+-]*:|^[-+>#:=]|^\d+[.)]|#$`)

// markdownText writes other people's words so that they stay words.
func markdownText(s string) string {
	return markup.ReplaceAllStringFunc(diag.OneLine(s), func(m string) string {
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
func commentText(s string) string { return commentEnds.Replace(diag.OneLine(s)) }
