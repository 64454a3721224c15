package mention

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

// This file chooses the few sentences that a mention keeps of its comment.

const (
	// shownLetters is the length of what a mention keeps of a comment or a passage: a few sentences.
	shownLetters = 320
	// Words that are shorter than thinLetters, such as "The guide says:", tell little by themselves.
	thinLetters = 40
	// A short sentence is not its author's if a wording has copiedShare of it. For a long one, quotedShare will do.
	copiedShare = 0.9
	// A long quotation within a sentence is cut to hintLetters, since the page has it whole.
	hintLetters = 80
	// omission stands for what is left out after a sentence, and lineEnd parts lines such as a list's.
	omission, lineEnd = "[…]", "/"
)

var (
	// mailLine is what a mail program puts above a quotation, or under a reply.
	mailLine = regexp.MustCompile(`(?i)^(?:.{0,80}(?:@\S+|\[e-mail\]>?|\d) (?:wrote|writes|said|пишет|написала?) ?:|` +
		`(?:\pL\pL\S* ){1,2}(?:wrote|writes|пишет|написала?) ?:|(?:sent from my|отправлено с) .{1,30})$`)
	// courtesy is a whole block that greets or takes leave, perhaps with a name.
	courtesy = regexp.MustCompile(`(?i)^(?:hi|hello|hey|thanks|thank you|cheers|(?:best |kind )?regards|` +
		`hope (?:that|this) helps|привет|здравствуйте|спасибо)(?:,?\s\S+)?[.,!]*$`)
	// pastedMarkup is that of a wiki or a patch, which a comment does not render.
	pastedMarkup = regexp.MustCompile(`'''|^==.*==|\[\[.*\]\]|\[https?://\S+ [^\]]+\]|</?ref\b|@@ -\d`)
)

// A speech is a comment, with the passages in it that repeat the documentation.
type speech struct {
	*document.Document
	index    *Index
	at       time.Time
	repeated []passage
	// quoted holds the wording that each of those repeats.
	quoted []candidate
}

// beside returns the author's own sentences from a passage on, up to the next quotation. If none
// follow, it returns those that lead up to the passage. For a review, it is given the zero passage.
func (s speech) beside(p passage) string {
	sentences := sentencesOf(s.blockText(p.block))
	start := max(0, slices.IndexFunc(sentences, p.meets))
	kept := s.from(p, sentences[start:])
	// A sentence such as `It says "…".` only points at the passage, and the point was made before it.
	unquoted := inQuotationMarks.ReplaceAllString(strings.Join(kept, " "), "")
	if kept == nil || start > 0 && p.form == setOff && utf8.RuneCountInString(unquoted) < thinLetters {
		kept = append(s.upTo(p, sentences[:start]), kept...)
	}
	said := strings.Join(kept, " ")
	if strings.HasSuffix(said, ":") {
		said += " " + omission
	}
	return abridge(said)
}

// from begins with the given sentences of the passage's block. It goes on past a
// quotation or a piece of code only if a colon announces it.
func (s speech) from(p passage, sentences []string) []string {
	var kept []string
	skipped := false
	for i := p.block; i < len(s.Blocks); i++ {
		if i > p.block {
			sentences = sentencesOf(s.blockText(i))
		}
		if len(sentences) == 0 {
			if skipped = true; kept != nil && !strings.HasSuffix(kept[len(kept)-1], ":") {
				break
			}
		}
		for n, sentence := range sentences {
			if sentence = s.own(sentence, p); sentence == "" {
				skipped = true
				continue
			}
			if kept != nil && skipped {
				sentence = omission + " " + sentence
			} else if kept != nil && n == 0 && isUnfinished(kept[len(kept)-1]) {
				sentence = lineEnd + " " + sentence
			}
			if kept != nil && letters(kept)+utf8.RuneCountInString(sentence) > shownLetters {
				return kept
			}
			kept, skipped = append(kept, sentence), false
		}
	}
	return kept
}

// upTo ends with the given sentences of the passage's block, and reaches back until it has enough.
func (s speech) upTo(p passage, sentences []string) []string {
	var kept []string
	for i := p.block; i >= 0 && letters(kept) < thinLetters; i-- {
		if i < p.block {
			sentences = sentencesOf(s.blockText(i))
		}
		if len(sentences) == 0 && kept != nil {
			break
		}
		for _, sentence := range slices.Backward(sentences) {
			sentence = s.own(sentence, p)
			if kept != nil && (sentence == "" || letters(kept)+utf8.RuneCountInString(sentence) > shownLetters) {
				return kept
			}
			if sentence != "" {
				kept = slices.Insert(kept, 0, sentence)
			}
		}
	}
	return kept
}

// blockText is the text of a block of the author's own prose, and is empty for any other.
func (s speech) blockText(i int) string {
	if i >= len(s.Blocks) {
		return ""
	}
	b := s.Blocks[i]
	if b.Quoted || b.Kind.Preformatted() {
		return ""
	}
	if len(s.Blocks) > 1 && (b.Kind == document.Heading || courtesy.MatchString(b.Text)) {
		return ""
	}
	return b.Text
}

// sentencesOf ends no sentence between quotation marks.
func sentencesOf(text string) []string {
	var sentences []string
	quotations, at := inQuotationMarks.FindAllStringIndex(text, maxPassages), 0
	for _, sentence := range excerpt.Sentences(text) {
		at += max(0, strings.Index(text[at:], sentence))
		if slices.ContainsFunc(quotations, func(q []int) bool { return q[0] < at && at < q[1] }) && sentences != nil {
			sentences[len(sentences)-1] += " " + sentence
		} else {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

// meets reports whether a sentence of the passage's block holds the passage or is a part of it.
func (p passage) meets(sentence string) bool {
	return strings.Contains(sentence, p.text) || strings.Contains(p.text, sentence)
}

// own returns a sentence without the long quotations in it, or "" if it is not its author's. A
// reviewer may speak of markup, and may propose words that the documentation then takes.
func (s speech) own(sentence string, of passage) string {
	isReview := of == passage{}
	if mailLine.MatchString(sentence) || !isReview && pastedMarkup.MatchString(sentence) {
		return ""
	}
	rest := inQuotationMarks.ReplaceAllStringFunc(sentence, s.unlessRepeated)
	terms := s.index.termsOf(rest)
	if len(terms) == 0 && rest != sentence || s.isCopy(terms, isReview) {
		return ""
	}
	if isReview {
		return sentence
	}
	return inQuotationMarks.ReplaceAllStringFunc(sentence, s.hint)
}

// unlessRepeated returns some words in quotation marks, or a space if they are the documentation's.
func (s speech) unlessRepeated(quotation string) string {
	if slices.ContainsFunc(s.repeated, func(p passage) bool { return p.text == quotation }) {
		return " "
	}
	return quotation
}

// hint cuts the middle out of a long quotation of the documentation.
func (s speech) hint(quotation string) string {
	if s.unlessRepeated(quotation) == quotation {
		return quotation
	}
	return word.AbridgeMiddle(quotation, hintLetters)
}

// isCopy reports whether a sentence only repeats the documentation.
func (s speech) isCopy(terms []term, isReview bool) bool {
	enough := copiedShare
	if len(terms) >= pastedWords {
		enough = quotedShare
	}
	for _, q := range s.quoted {
		if shared, _ := overlap(terms, q.terms, seedWords); share(shared, len(terms)) >= enough {
			return true
		}
	}
	if len(terms) < quoteWords || isReview && len(terms) < pastedWords {
		return false
	}
	wasThere := func(u use) bool { return !isReview || u.Revisions[u.revision].Date.Before(s.at) }
	couldBeCopied := func(w *wording) bool { return slices.ContainsFunc(w.uses, wasThere) }
	matches := s.index.matches(terms, quoteWords/2, seedWords, couldBeCopied)
	return slices.ContainsFunc(matches, func(m match) bool { return share(m.shared, len(terms)) >= copiedShare })
}

// isUnfinished reports whether a line has no closing sign, so that the next would run into it.
func isUnfinished(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line, `"'”»)`))
	return !strings.ContainsRune(".!?…:;,。！？", last)
}

// letters is the length of some sentences with a space after each.
func letters(sentences []string) int {
	return utf8.RuneCountInString(strings.Join(sentences, " ")) + min(len(sentences), 1)
}

// abridge copies what it keeps, so that a mention does not hold a whole comment in memory.
func abridge(text string) string { return strings.Clone(word.Abridge(text, shownLetters)) }
