package draft

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

// An excerpt stops at the end of the paragraph that brings it to fewestWords,
// or of the sentence that brings it to mostWords: about what a card holds
// before a reader skips it.
const (
	fewestWords = 15
	mostWords   = 50
	// A paragraph of fewer than greetingWords is taken for a greeting, and skipped.
	greetingWords = 5
)

// A Quote is a quote directive, ready to build.
type Quote struct {
	Source, Login, Lang string
	At                  time.Time
	// Lines are the pasted words, in Markdown; with none the card shows the whole
	// comment.
	Lines []string
}

// quote pastes the first thing that a post says, so that the writer has the
// words before them to cut and to translate.
func (s *Story) quote(p *post) *Quote {
	q := &Quote{Source: s.URL() + "#" + p.ID, Login: p.Author, At: p.Created.UTC(), Lang: p.text.Document().Lang()}
	if p.ID == source.Opening {
		q.Source = s.URL() + " " + source.Opening
	}
	paragraphs := p.text.Document().Paragraphs()
	for i, first := range paragraphs {
		if !isOwnProse(first) || word.Count(first.Text) < greetingWords && p.words >= fewestWords {
			continue
		}
		// The draft must build: words that occur twice, say, cannot be pasted.
		lines := excerptLines(paragraphs[i:])
		query, err := excerpt.Pasted(strings.Join(lines, "\n"))
		if err != nil {
			continue
		}
		if e, err := excerpt.Locate(query, []*excerpt.Source{p.text}); err == nil && e.Negations() == nil {
			q.Lines, q.Lang = lines, e.Lang()
			break
		}
	}
	return q
}

// excerptLines takes the first sentences of the paragraphs, one to a line.
func excerptLines(paragraphs []document.Block) []string {
	var lines []string
	words := 0
	for i, p := range paragraphs {
		if i > 0 {
			if words >= fewestWords || !isOwnProse(p) {
				break
			}
			lines = append(lines, "")
		}
		for _, sentence := range excerpt.Sentences(p.Text) {
			for j, line := range unwrap(sentence) {
				if words >= mostWords || j > 0 && words >= fewestWords {
					return lines
				}
				lines, words = append(lines, markdownText(line)), words+word.Count(line)
			}
		}
	}
	return lines
}

// unwrap joins the lines that a mail program broke. A line stays apart if it
// begins with neither a letter nor a digit, as a signature or a note in brackets
// does.
func unwrap(sentence string) []string {
	var lines []string
	for line := range strings.Lines(sentence) {
		if n := len(lines); n > 0 && strings.IndexFunc(line, isAlphanumeric) == 0 {
			lines[n-1] += line
		} else {
			lines = append(lines, line)
		}
	}
	return lines
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isOwnProse(p document.Block) bool {
	return !p.Quoted && (p.Kind == document.Text || p.Kind == document.Item)
}

func ownProse(c *excerpt.Source) []string {
	var texts []string
	for _, p := range slices.DeleteFunc(c.Document().Paragraphs(), func(p document.Block) bool { return !isOwnProse(p) }) {
		texts = append(texts, p.Text)
	}
	return texts
}
