package mention

import (
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

// shownLetters is the length of what a mention keeps of a comment or a passage: a few sentences.
const shownLetters = 320

// said returns the author's own sentences from a block on, up to the next quotation. If none
// follow, it returns those of the paragraph before.
func said(doc *document.Document, from int) string {
	isOwn := func(b document.Block) bool { return !b.Quoted && !b.Kind.Preformatted() && word.In(b.Text) }
	var sentences []string
	for _, b := range doc.Blocks[min(from, len(doc.Blocks)):] {
		if isOwn(b) {
			sentences = append(sentences, excerpt.Sentences(b.Text)...)
		} else if len(sentences) > 0 {
			break
		}
	}
	for _, b := range slices.Backward(doc.Blocks[:min(from, len(doc.Blocks))]) {
		if len(sentences) == 0 && isOwn(b) {
			sentences = excerpt.Sentences(b.Text)
		}
	}
	letters := 0
	for i, sentence := range sentences {
		if letters += utf8.RuneCountInString(sentence) + 1; i > 0 && letters > shownLetters {
			sentences = sentences[:i]
			break
		}
	}
	return abridge(strings.Join(sentences, " "))
}

// abridge copies what it keeps, so that a mention does not hold a whole comment in memory.
func abridge(text string) string { return strings.Clone(word.Abridge(text, shownLetters)) }
