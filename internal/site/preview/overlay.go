package preview

import (
	"bytes"
	"embed"
	"html/template"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/internal/diag"
	"letopis/internal/text/textfile"
)

// The preview's look is not the theme's, so that it works when the theme is broken.
//
//go:embed templates
var files embed.FS

var templates = template.Must(template.ParseFS(files, "templates/*.html"))

const (
	// maxShown keeps a page light when one slip breaks every link on the site.
	maxShown = 30
	// around is how many lines an excerpt has on each side of the problem's.
	around = 2
	// reach is how many characters it has on each side of the problem's column.
	reach = 160
)

// An overlay is what the preview adds to a page.
type overlay struct {
	Version          string
	Errors, Warnings int
	Problems         []shownProblem
	More             int
}

type shownProblem struct {
	diag.Problem
	Excerpt []excerptLine
}

// An excerptLine is split around the word that the problem points at, if any.
type excerptLine struct {
	Number              int
	Here                bool
	Before, Word, After string
}

// decorate adds the reloading script and the problems to a page, or to a blank
// one where there is none.
func (s *Server) decorate(page []byte, version string, problems diag.List) ([]byte, error) {
	o := overlay{Version: version, Errors: problems.Count(diag.Error), Warnings: problems.Count(diag.Warning)}
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		for _, p := range problems {
			if p.Severity == severity && len(o.Problems) < maxShown {
				p.Message, p.Hint = diag.Printable(p.Message), diag.Printable(p.Hint)
				o.Problems = append(o.Problems, shownProblem{p, s.excerpt(p.Pos)})
			}
		}
	}
	o.More = len(problems) - len(o.Problems)

	name, end := "overlay.html", bytes.LastIndex(page, []byte("</body>"))
	if page == nil {
		name = "blank.html"
	}
	if end < 0 {
		end = len(page)
	}
	var added bytes.Buffer
	err := templates.ExecuteTemplate(&added, name, o)
	return slices.Concat(page[:end], added.Bytes(), page[end:]), err
}

// culprit matches what a problem points at: a link, an argument, or else a word.
var culprit = regexp.MustCompile(`^(?:!?\[[^\]]*\]\([^)]*\)|\{\{.*?\}\}|\S+="[^"]*"|\S*)`)

func (s *Server) excerpt(pos diag.Pos) []excerptLine {
	if pos.Line == 0 {
		return nil
	}
	text, _ := textfile.Read(s.fsys, pos.File) // a file that cannot be read has no excerpt
	var lines []excerptLine
	number := 0
	for line := range strings.Lines(text) {
		if number++; number > pos.Line+around {
			break
		} else if number < pos.Line-around {
			continue
		}
		characters := []rune(diag.Printable(strings.TrimSuffix(line, "\n")))
		shown := excerptLine{Number: number, Here: number == pos.Line}
		start, stop := 0, 0
		if shown.Here && pos.Column > 0 {
			start = min(pos.Column-1, len(characters))
			stop = start + utf8.RuneCountInString(culprit.FindString(string(characters[start:min(len(characters), start+reach)])))
		}
		shown.Before = string(characters[max(0, start-reach):start])
		shown.Word = string(characters[start:stop])
		shown.After = string(characters[stop:min(len(characters), stop+reach)])
		if start > reach {
			shown.Before = "…" + shown.Before
		}
		if stop+reach < len(characters) {
			shown.After += "…"
		}
		lines = append(lines, shown)
	}
	return lines
}
