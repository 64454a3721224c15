package draft

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/template"
	"time"
	"unicode"

	"letopis/internal/diag"
	"letopis/internal/page/yamlfile"
	"letopis/internal/text/harmless"
	"letopis/internal/text/locale"
	"letopis/internal/text/word"
	"letopis/templates"
)

//go:embed templates
var layouts embed.FS

// titleLetters is as much of a thread's title as a heading takes.
const titleLetters = 70

// A view is what the templates are given.
type view struct {
	*Story
	Today    time.Time
	Chapters []chapterView
}

// A chapterView is a chapter in one language.
type chapterView struct {
	*Chapter
	Title string
	// People names those whom it is about. A deleted account has an empty name.
	People []string
	// IsOwn says that it is in the thread that the story starts from.
	IsOwn bool
}

// Markdown writes the draft in a language, calling people by the names that the
// threads have for them. A language with no template starts from the English.
func (s *Story) Markdown(lang string, today time.Time) ([]byte, error) {
	t, err := s.layout(lang)
	if err != nil {
		return nil, err
	}
	v := view{Story: s, Today: today}
	used := map[string]bool{}
	for _, c := range s.Chapters {
		chapter := chapterView{Chapter: c, People: c.people(), IsOwn: c.Thread != nil && c.Thread == s.Own}
		var titles strings.Builder
		if err := t.ExecuteTemplate(&titles, "titles", chapter); err != nil {
			return nil, err
		}
		chapter.Title = firstUnused(titles.String(), used)
		v.Chapters = append(v.Chapters, chapter)
	}
	var text bytes.Buffer
	err = t.Execute(&text, v)
	return text.Bytes(), err
}

func (s *Story) layout(lang string) (*template.Template, error) {
	written := "en"
	if lang == "ru" {
		written = lang
	}
	words, problems := locale.Load(written, templates.FS)
	if problems.Failed() {
		return nil, problems[0]
	}
	name := "story." + written + ".md.tmpl"
	return template.New(name).Funcs(template.FuncMap{
		"lang": func() string { return lang },
		"iso":  diag.Day,
		// The build sets its own no-break spaces; in an editor they are a trap.
		"date":  func(t time.Time) string { return diag.OneLine(words.Date(t)) },
		"span":  func(from, to time.Time) string { return diag.OneLine(words.Span(from, to)) },
		"short": func(title string) string { return markdownText(word.Abridge(title, titleLetters)) },
		"yaml":  yamlfile.Scalar, "text": markdownText, "aside": commentText, "list": list, "label": s.label,
	}).ParseFS(layouts, "templates/"+name, "templates/story.md.tmpl")
}

// firstUnused takes the first of some titles, one to a line, that no chapter has yet.
// If they are all taken, it numbers the last.
func firstUnused(lines string, used map[string]bool) string {
	var title string
	for line := range strings.Lines(lines) {
		if title = cmp.Or(strings.TrimSpace(line), title); title != "" && !used[title] {
			break
		}
	}
	for n, base := 2, title; used[title]; n++ {
		title = fmt.Sprintf("%s (%d)", base, n)
	}
	used[title] = true
	return title
}

// people names the speakers of an exchange, or the one who acts in any other chapter.
func (c *Chapter) people() []string {
	var names []string
	for i, card := range c.Cards {
		name := card.who
		if card.change == "" {
			name = cmp.Or(card.thread.Names[card.login], card.login)
		}
		if (i == 0 || c.isExchange()) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// label calls a thread by its number, unless the story has threads of several repositories.
func (s *Story) label(t *Thread) string {
	elsewhere := func(other *Thread) bool { return other.Ref.Owner != t.Ref.Owner || other.Ref.Repo != t.Ref.Repo }
	if slices.ContainsFunc(s.Threads, elsewhere) {
		return markdownText(t.Ref.String())
	}
	return fmt.Sprint("#", t.Ref.Number)
}

// list joins names in Markdown, with a language's word for "and" and its words for a person with no name.
func list(names []string, and, nameless string) string {
	written := make([]string, len(names))
	for i, name := range names {
		written[i] = cmp.Or(markdownText(name), nameless)
	}
	if n := len(written) - 1; n > 0 {
		return strings.Join(written[:n], ", ") + " " + and + " " + written[n]
	}
	return strings.Join(written, "")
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
