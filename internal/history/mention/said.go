package mention

import (
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

const (
	// shownLetters is the length of what a mention keeps of a comment or a passage: a few sentences.
	shownLetters = 320
	// A sentence is not its author's if a paragraph that they quote has copiedShare of it.
	copiedShare = 0.9
)

// A speech is a comment, with the passages in it that repeat the documentation.
type speech struct {
	*document.Document
	index    *Index
	repeated []passage
	// quoted holds the wording that each of those repeats.
	quoted []candidate
}

// beside returns the author's own sentences from a passage on, up to the next quotation. If none
// follow, it returns those that lead up to the passage. The zero passage is the comment's start.
func (s speech) beside(p passage) string {
	var before, after []string
	for i, b := range s.Blocks {
		if b.Quoted || b.Kind.Preformatted() {
			if len(after) > 0 {
				break
			}
			continue
		}
		sentences := excerpt.Sentences(b.Text)
		start := 0
		if i < p.block {
			start = len(sentences)
		} else if i == p.block {
			start = max(0, slices.IndexFunc(sentences, p.meets))
		}
		if own := s.own(sentences[:start], i); len(own) > 0 {
			before = own
		}
		if after = append(after, s.own(sentences[start:], i)...); fitting(after) < len(after) {
			break
		}
	}
	if len(after) > 0 {
		return abridge(strings.Join(after[:fitting(after)], " "))
	}
	slices.Reverse(before)
	before = before[:fitting(before)]
	slices.Reverse(before)
	return abridge(strings.Join(before, " "))
}

// meets reports whether a sentence of the passage's block holds the passage or is a part of it.
func (p passage) meets(sentence string) bool {
	return strings.Contains(sentence, p.text) || strings.Contains(p.text, sentence)
}

// own leaves out those sentences of a block that only repeat the documentation.
func (s speech) own(sentences []string, block int) []string {
	return slices.DeleteFunc(slices.Clone(sentences), func(sentence string) bool {
		terms := s.index.termsOf(sentence)
		for i, p := range s.repeated {
			shared, _ := overlap(terms, s.quoted[i].terms, seedWords)
			isQuotation := p.block == block && strings.Contains(p.text, strings.TrimRight(sentence, ".,;: "))
			if isQuotation || share(shared, len(terms)) >= copiedShare {
				return true
			}
		}
		return len(terms) == 0
	})
}

// fitting says how many of the first sentences fit in shownLetters. The very first always does.
func fitting(sentences []string) int {
	letters := 0
	for i, sentence := range sentences {
		if letters += utf8.RuneCountInString(sentence) + 1; i > 0 && letters > shownLetters {
			return i
		}
	}
	return len(sentences)
}

// abridge copies what it keeps, so that a mention does not hold a whole comment in memory.
func abridge(text string) string { return strings.Clone(word.Abridge(text, shownLetters)) }
