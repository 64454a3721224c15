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
	"letopis/internal/guide/snippet"
	"letopis/internal/page"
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
	Version string
	// Missing says that the page only stands in for the one that was asked for.
	Missing          bool
	Errors, Warnings int
	Problems         []shownProblem
	More             int
}

type shownProblem struct {
	diag.Problem
	// Details are the message's lines after the first, such as the other places of a group.
	Details string
	Excerpt []excerptLine
}

// An excerptLine is split around the word that the problem points at, if any.
type excerptLine struct {
	Number              int
	Here                bool
	Before, Word, After string
}

// withExamples returns the page's own problems and then the rest of the site's. It
// adds the page's examples that do not parse, as warnings since they stop no build.
// Only the page in view is checked, so that a save takes no longer on a large site.
func withExamples(problems diag.List, p *page.Page) diag.List {
	own := snippet.Check([]*page.Page{p})
	for i := range own {
		own[i].Severity = diag.Warning
	}
	var others diag.List
	for _, problem := range problems {
		if problem.File == p.Path {
			own = append(own, problem)
		} else {
			others = append(others, problem)
		}
	}
	return append(own.Sorted(), others...)
}

// decorate adds the reloading script and the problems to a page, or to a blank
// one where there is none.
func (s *Server) decorate(html []byte, o overlay, problems diag.List) ([]byte, error) {
	problems = problems.Grouped()
	o.Errors, o.Warnings = problems.Count(diag.Error), problems.Count(diag.Warning)
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		for _, p := range problems {
			if p.Severity == severity && len(o.Problems) < maxShown {
				message, details, _ := strings.Cut(diag.Printable(p.Message), "\n")
				p.Message, p.Hint = message, diag.Printable(p.Hint)
				o.Problems = append(o.Problems, shownProblem{p, details, s.excerpt(p.Pos)})
			}
		}
	}
	o.More = len(problems) - len(o.Problems)

	name, end := "overlay.html", bytes.LastIndex(html, []byte("</body>"))
	if html == nil {
		name = "blank.html"
	}
	if end < 0 {
		end = len(html)
	}
	var added bytes.Buffer
	err := templates.ExecuteTemplate(&added, name, o)
	return slices.Concat(html[:end], added.Bytes(), html[end:]), err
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
			ahead := string(characters[start:min(len(characters), start+reach)])
			stop = start + utf8.RuneCountInString(culprit.FindString(ahead))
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
