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
	if e.standsAbove(strings.Join(start, " "), above) {
		return ""
	}
	return ":~:text=" + fragmentTerm(start) + end
}

// standsAbove reports whether a browser may find a term before it reaches the excerpt.
func (e *Excerpt) standsAbove(term string, above []*Source) bool {
	sought := newPageText(term).words
	needs := bitsOf(strings.Fields(sought))
	if strings.ContainsFunc(sought, word.Unspaced) {
		sought, needs = strings.TrimSpace(sought), nil // it may start and stop anywhere in a run of letters
	}
	has := func(t *pageText) bool { return t.seen.covers(needs) && strings.Contains(t.words, sought) }
	return has(newPageText(e.doc.Text[:e.extent().Start])) ||
		slices.ContainsFunc(above, func(s *Source) bool { return has(s.onPage()) })
}

// A pageText is a text as a browser searches it: its words, with no case and each between
// spaces. A browser is stricter about punctuation, which at worst costs a link its highlight.
type pageText struct {
	words string
	seen  signature
}

func newPageText(text string) *pageText {
	var t pageText
	var last uint64
	words := append(make([]byte, 0, len(text)+len("  ")), ' ')
	for w := range strings.FieldsFuncSeq(strings.Map(word.Fold, text), func(r rune) bool { return !word.IsLetter(r) }) {
		words, last = append(append(words, w...), ' '), t.seen.add(last, w)
	}
	t.words = string(words)
	return &t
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
