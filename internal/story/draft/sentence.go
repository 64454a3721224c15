package draft

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

const (
	// Fewer than sentenceWords say nothing by themselves, as in "Any news?" or "Same here."
	sentenceWords = 4
	// A line that has no full stop needs lineWords to pass for a sentence.
	lineWords = 6
	// A sentence that begins with a courtesy has more to say only if it has courtesyWords.
	courtesyWords = 16
)

// A sentence is a piece of a comment: one of its author's own sentences, or a whole block of anything else.
type sentence struct {
	text  string
	words int
	kind  sentenceKind
	// opens says that it is the first of its block, and item that the block is in a list.
	opens, item bool
}

type sentenceKind int

const (
	// unfit is code, someone else's words, a courtesy or a fragment. No quotation takes it in.
	unfit sentenceKind = iota
	// brief is too short to stand alone, and leadIn ends in a colon. Both need a whole sentence after them.
	brief
	leadIn
	whole
)

var (
	// pointer matches what only points elsewhere: a person, an address, a thread or a commit.
	pointer  = regexp.MustCompile(`@[\w/-]+|https?://\S+|\S*#\d+|\b[0-9a-f]*\d[0-9a-f]{6,}\b|\b[0-9a-f]{12,}\b`)
	courtesy = regexp.MustCompile(`(?i)^\PL*(?:(?:ok(?:ay)?|great|cool|nice|yes|oh|ah|many|and)\PL+)?` +
		`(?:thanks|thank you|thx|lgtm|sgtm|(?:\pL+[ -]){0,2}(?:re|ut|cr|t)?ack|done|fixed|ping(?:ing)?|cc|bump|hi|hello|hey|` +
		`good (?:catch|point)|(?:this |it )?(?:looks|sounds) good|rebased|squashed|updated|addressed|sorry|` +
		`signed-off-by|co-authored-by|спасибо|привет|здравствуйте|готово|исправлено)(?:\PL|$)`)
	// aside matches what is no prose at all: a substitution, and the lines that a mail program adds.
	aside = regexp.MustCompile(`(?:^|\s)s/[^/]*/|^On .* wrote:$|^Sent from my |^Reply to this email|^You are receiving this`)
	// runsOn matches the start of a sentence that began elsewhere, such as in the title.
	runsOn = regexp.MustCompile(`^(?:…|\.\.\.|[,;)]|(?:and|or|but|which|to|as|by|for|with|from|in|of|instead|и|или|но)\s)`)
	// leansBack matches the start of a sentence that cannot be understood without the one before.
	leansBack = regexp.MustCompile(`^(?i:it|its|this|that|these|those|they|but|and|or|so|also|however|otherwise|instead|` +
		`therefore|thus|then|e\.g|i\.e|for example|это|но|и|а|поэтому|однако)(?:\PL|$)`)
)

// sentencesOf divides a comment, and says of each piece whether it could be quoted.
func sentencesOf(doc *document.Document) []sentence {
	var sentences []sentence
	blocks := doc.Paragraphs()
	for i, b := range blocks {
		if !isOwnProse(b) {
			sentences = append(sentences, sentence{opens: true})
			continue
		}
		var texts []string
		for _, text := range excerpt.Sentences(b.Text) {
			texts = append(texts, unwrap(text)...)
		}
		for j, text := range texts {
			text = strings.Join(strings.Fields(text), " ")
			interrupted := j == len(texts)-1 && i+1 < len(blocks) && blocks[i+1].Kind.Preformatted()
			s := sentence{text: text, words: word.Count(text), opens: j == 0, item: b.Kind == document.Item}
			// The items of a list seldom have full stops.
			if s.kind = kindOf(text, interrupted); s.kind == brief && s.item && s.words >= sentenceWords {
				s.kind = whole
			}
			sentences = append(sentences, s)
		}
	}
	return sentences
}

// kindOf judges one sentence. It is interrupted if code follows it.
func kindOf(text string, interrupted bool) sentenceKind {
	own := pointer.ReplaceAllString(text, "")
	words := word.Count(own)
	end, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"'”’») `))
	finished := strings.ContainsRune(".!?。！？", end)
	switch {
	case words == 0, aside.MatchString(text), runsOn.MatchString(text), words < courtesyWords && courtesy.MatchString(own):
		return unfit
	case end == ':':
		return leadIn
	case !finished && (interrupted || strings.ContainsRune(",;…-(", end)):
		return unfit
	case words < sentenceWords, !finished && words < lineWords:
		return brief
	}
	return whole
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
