package excerpt

import (
	"net/url"
	"slices"
	"strings"

	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// fragmentWords is enough to tell a place from most others on a page.
const fragmentWords = 5

// Fragment returns the directive that makes a browser scroll to the excerpt on
// GitHub's page and highlight it: ":~:text=start,end", to follow "#" or "#id".
//
// A browser goes to the first place on the page that has the words, whatever the id says.
// So there is no directive if they also stand earlier in the source, or in any of above,
// which is what the page may have above the source.
func (e *Excerpt) Fragment(above ...*Source) string {
	// A browser looks for each term within one block.
	var lines [][]string
	for _, p := range e.pieces {
		for line := range strings.Lines(e.doc.onGitHub(p)) {
			if words := strings.Fields(line); len(words) > 0 {
				lines = append(lines, words)
			}
		}
	}
	if lines == nil {
		return ""
	}
	start, last, end := lines[0], lines[len(lines)-1], ""
	if len(lines) > 1 || len(start) > 2*fragmentWords {
		start, end = start[:min(len(start), fragmentWords)], ","+fragmentTerm(last[max(0, len(last)-fragmentWords):])
	}
	sought := asBrowserSeeks(strings.Join(start, " "))
	if strings.ContainsFunc(sought, word.Unspaced) {
		sought = strings.TrimSpace(sought)
	}
	if strings.Contains(asBrowserSeeks(e.doc.Text[:e.extent().Start]), sought) ||
		slices.ContainsFunc(above, func(s *Source) bool { return strings.Contains(s.sought(), sought) }) {
		return ""
	}
	return ":~:text=" + fragmentTerm(start) + end
}

// asBrowserSeeks reduces a text to its words, each between spaces and with no case. A
// browser is stricter about punctuation, which at worst costs a link its highlight.
func asBrowserSeeks(text string) string {
	words := strings.FieldsFunc(strings.Map(word.Fold, text), func(r rune) bool { return !word.IsLetter(r) })
	return " " + strings.Join(words, " ") + " "
}

var fragmentEscapes = strings.NewReplacer("+", "%20", "-", "%2D")

func fragmentTerm(words []string) string {
	return fragmentEscapes.Replace(url.QueryEscape(strings.Join(words, " ")))
}

// onGitHub returns the text of s with a line break in place of whatever GitHub
// may display differently.
func (d *index) onGitHub(s document.Range) string {
	text := []byte(d.Text[s.Start:s.End])
	blank := func(part document.Range) {
		part = part.Within(s)
		for i := part.Start; i < part.End; i++ {
			text[i-s.Start] = '\n'
		}
	}
	for _, tag := range d.Markup() {
		blank(tag)
	}
	for _, link := range d.shortLinks {
		blank(link.Range)
	}
	for _, sp := range d.SpansIn(s) {
		if sp.Style&document.Ornament != 0 {
			blank(sp.Range)
		}
	}
	return string(text)
}
