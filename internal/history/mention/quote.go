package mention

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/lineage"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

const (
	// Anyone might write fewer than quoteWords words of a paragraph, even between quotation marks.
	quoteWords = 6
	// A saying is made of short words, so a quotation must also have quoteLetters letters.
	quoteLetters = 24
	// pastedWords in a row are no coincidence, even where nothing sets them off.
	pastedWords = 12
	// quotedShare of a quotation must be found. The rest allows for a slip or an inserted remark.
	quotedShare = 0.75
	// Programs are alike by nature, so a block of code is quoted only nearly whole, and if it has codeWords.
	codeWords, codeShare = 15, 0.9
	// Text that stands on manyPages is boilerplate.
	manyPages = 4
	// maxPassages bounds the cost of one comment.
	maxPassages = 300
)

// A passage is a piece of a comment that may be a quotation.
type passage struct {
	text  string
	block int
	form  form
}

// A form is how a passage is told from its author's own words.
type form int

const (
	unmarked form = iota
	setOff
	fenced
)

var (
	inQuotationMarks = regexp.MustCompile(`"[^"]+"|“[^”]+”|«[^»]+»|„[^“”]+[“”]|「[^」]+」`)
	// logLine begins as a program's output does: with a time, a level, a prompt or a frame.
	logLine = regexp.MustCompile(`(?m)^\s*(?:\d{4}[-/]\d\d[-/]\d\d[ T]\d|\[?(?:TRACE|DEBUG|INFO|WARN|ERROR|FATAL)\b|` +
		`(?:[Ee]rror|Warning|panic|fatal): |[$│╷] |Traceback )`)
	diffMark = regexp.MustCompile(`(?m)^[-+]`)
)

// passagesOf lists what may be a quotation in a comment.
func passagesOf(doc *document.Document) []passage {
	var passages []passage
	for i, b := range doc.Blocks {
		switch {
		case len(passages) >= maxPassages:
			return passages[:maxPassages]
		case b.Kind == document.Suggestion, doc.Depth(b.Start) > 1, b.Quoted && logLine.MatchString(b.Text):
		case b.Kind == document.Code:
			if logLine.MatchString(b.Text) {
				continue
			}
			passages = append(passages, passage{b.Text, i, fenced})
			if parts := strings.Split(diffMark.ReplaceAllString(b.Text, ""), "\n\n"); len(parts) > 1 {
				for _, part := range parts {
					passages = append(passages, passage{part, i, fenced})
				}
			}
		case b.Quoted:
			passages = append(passages, passage{b.Text, i, setOff})
		default:
			for _, quoted := range inQuotationMarks.FindAllString(b.Text, -1) {
				passages = append(passages, passage{quoted, i, setOff})
			}
			if !logLine.MatchString(b.Text) {
				for _, sentence := range excerpt.Sentences(b.Text) {
					passages = append(passages, passage{sentence, i, unmarked})
				}
			}
		}
	}
	return passages
}

// quoted returns the paragraph that a passage quotes, in a comment written at some time in a
// thread that is about some files.
func (x *Index) quoted(p passage, at time.Time, about []page) (candidate, bool) {
	terms, least := x.termsOf(p.text), quoteWords
	if p.form == unmarked {
		least = pastedWords
	}
	if len(terms) < least || !hasLetters(p.text, quoteLetters) {
		return candidate{}, false
	}
	matches := x.matches(terms, least/2, seedWords, func(*wording) bool { return true })
	candidates := best(candidatesOf(matches, at, func(u use) bool { return u.Kind != lineage.Heading }),
		func(c candidate) int { return c.shared })
	if onManyPages(candidates) {
		return candidate{}, false
	}
	candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return isForm(c.Path) || !p.quotes(c, len(terms)) })
	candidates = prefer(candidates, func(c candidate) bool { return c.wasIn(about) })
	candidates = heirs(candidates, terms)
	candidates = prefer(candidates, func(c candidate) bool { return c.distance(at) == 0 })
	if len(candidates) != 1 {
		return candidate{}, false
	}
	return candidates[0], true
}

// quotes says whether a passage of some length has enough of a wording.
func (p passage) quotes(c candidate, length int) bool {
	ofPassage, ofWording := share(c.shared, length), share(c.shared, len(c.terms))
	switch {
	case c.Kind == lineage.Code:
		return p.form != unmarked && c.shared >= codeWords && min(ofPassage, ofWording) >= codeShare
	case p.form == unmarked:
		return c.longest >= pastedWords && max(ofPassage, ofWording) >= quotedShare
	}
	return c.shared >= quoteWords && c.longest >= quoteWords-1 && ofPassage >= quotedShare ||
		c.longest >= pastedWords && ofWording >= quotedShare
}

func hasLetters(text string, count int) bool {
	for _, r := range text {
		if word.Unspaced(r) {
			return true // each of its letters is a word
		}
		if word.IsLetter(r) {
			count--
		}
	}
	return count <= 0
}

func onManyPages(candidates []candidate) bool {
	pages := map[string]bool{}
	for _, c := range candidates {
		pages[c.Path] = true
	}
	return len(pages) >= manyPages
}

// isForm reports whether a file is one of the forms that GitHub fills a new
// thread with. Every thread repeats their words, and none is about them.
func isForm(file string) bool {
	file = strings.ToLower(file)
	return strings.Contains(file, "issue_template") || strings.Contains(file, "pull_request_template")
}
