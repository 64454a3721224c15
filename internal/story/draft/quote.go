package draft

import (
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/discussion"
	"letopis/internal/history/source"
	"letopis/internal/text/excerpt"
)

const (
	// An excerpt stops at the end of the paragraph that brings it to fewestWords,
	// or of the sentence that brings it to mostWords: about what a card holds
	// before a reader skips it.
	fewestWords, mostWords = 15, 50
	// People mostly make their point first, so a later excerpt must be more to the topic by firstBonus.
	firstBonus = 6
	// A comment may answer several quotations in turn, and only its answer to this one will do.
	answerBonus = 100
	// maxTries bounds the search of a comment that says everything twice.
	maxTries = 5
)

// A Quote is a quote directive, ready to build.
type Quote struct {
	Source, Login, Lang string
	At                  time.Time
	// Lines are the pasted words, in Markdown; with none the card shows the whole
	// comment.
	Lines []string

	// weight says how much the words have to do with the story's topic.
	weight int
}

// Directive writes the quote without its closing line, before which a translation may go.
func (q *Quote) Directive() string {
	var b strings.Builder
	b.WriteString("::: quote " + q.Source)
	if q.Login != "" {
		b.WriteString(" @" + q.Login)
	}
	if !q.At.IsZero() {
		b.WriteString(" on=" + diag.Day(q.At))
	}
	for _, line := range q.Lines {
		b.WriteString(strings.TrimRight("\n> "+line, " "))
	}
	return b.String()
}

// wholeQuote names a comment, and pastes none of its words.
func (t *Thread) wholeQuote(p *post) *Quote {
	q := &Quote{Source: t.Address() + "#" + p.ID, Login: p.Author, At: p.Created.UTC(), Lang: p.text.Document().Lang()}
	if p.ID == source.Opening {
		q.Source = t.Address() + " " + source.Opening
	}
	return q
}

// paste gives the quote some words of its post, provided that they would build with no warning.
// Words that occur twice, say, would not.
func (q *Quote) paste(p *post, lines []string) bool {
	query, err := excerpt.Pasted(strings.Join(lines, "\n"))
	if err != nil {
		return false
	}
	e, err := excerpt.Locate(query, []*excerpt.Source{p.text})
	if err != nil || e.Negations() != nil {
		return false
	}
	q.Lines, q.Lang = lines, e.Lang()
	return true
}

// A passage is a run of sentences that could be a quotation.
type passage struct {
	sentences     []sentence
	weight, score int
}

// quote pastes the whole sentences of a post that say most of a topic, so that the writer
// has the words before them to cut and to translate. It returns nil if the post has none.
func (t *Thread) quote(p *post, about topic, isWording func(string) bool) *Quote {
	var passages []passage
	for i := range p.sentences {
		run := passage{sentences: runFrom(p.sentences[i:])}
		if run.sentences == nil {
			continue
		}
		first := run.sentences[0]
		run.weight = about.weigh(strings.Join(run.lines(), " "))
		run.score = run.weight
		switch {
		case isWording(first.text):
			run.score = -1 // the author's own words come first, however far from the topic
		case p.mention != nil && p.mention.Kind == discussion.Quote && strings.HasPrefix(p.mention.Said, first.text):
			run.score += answerBonus
		case len(passages) == 0:
			run.score += firstBonus
		case first.item, !first.opens && leansBack.MatchString(first.text):
			continue
		}
		passages = append(passages, run)
	}
	slices.SortStableFunc(passages, func(a, b passage) int { return b.score - a.score })
	for _, run := range passages[:min(len(passages), maxTries)] {
		if q := t.wholeQuote(p); q.paste(p, run.lines()) {
			q.weight = run.weight
			return q
		}
	}
	return nil
}

// runFrom takes the first of some sentences, as far as the last whole one that a card has room for.
func runFrom(sentences []sentence) []sentence {
	var run []sentence
	words := 0
	for i, s := range sentences {
		if s.kind == unfit || words >= mostWords {
			break
		}
		if i > 0 && s.opens {
			// A greeting is left behind, and a list stays with the words that lead into it.
			before := sentences[i-1]
			if before.kind != leadIn && (!before.item || !s.item) && (run == nil || words >= fewestWords) {
				break
			}
		}
		if words += s.words; s.kind == whole {
			run = sentences[:i+1]
		}
	}
	return run
}

// lines writes a passage in Markdown, a sentence to a line.
func (p passage) lines() []string {
	var lines []string
	for i, s := range p.sentences {
		if i > 0 && s.opens && (!s.item || !p.sentences[i-1].item) {
			lines = append(lines, "")
		}
		marker := ""
		if s.item && s.opens && len(p.sentences) > 1 {
			marker = "- "
		}
		lines = append(lines, marker+markdownText(s.text))
	}
	return lines
}
