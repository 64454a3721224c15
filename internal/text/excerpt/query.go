package excerpt

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// A Query says which words of a comment to show. The zero Query is the whole
// comment.
type Query struct {
	// A writer copies either from the rendered page, where "__init__" is a name, or
	// from the Markdown, where it is "init" in bold. The query holds its pieces
	// once for each way of reading them, and a match of any reading counts.
	readings [][]piece
}

// A piece is the words between two cuts. It is named by its first and last words,
// or, if it was pasted whole, by from alone.
type piece struct{ from, to *phrase }

// A Pair names a piece of a comment by its first and its last words.
type Pair struct{ From, To string }

var cutMark = regexp.MustCompile(`\\?\[ ?(?:…|\.\.\.) ?\\?\]`)

// Pasted makes a query of a comment's words, with or without their Markdown,
// and with "[…]" or "[...]" for each cut.
func Pasted(text string) (Query, error) {
	var q Query
	for _, reading := range readingsOf(text) {
		var pieces []piece
		for _, words := range cutMark.Split(reading, -1) {
			if p := newPhrase(words, true); p != nil {
				pieces = append(pieces, piece{from: p})
			}
		}
		if pieces != nil {
			q.readings = append(q.readings, pieces)
		}
	}
	if q.readings == nil {
		return q, errors.New("the pasted quotation has no words")
	}
	return q, nil
}

// Between makes a query of pairs, with a cut between each and the next.
func Between(pairs []Pair) (Query, error) {
	var literal, rendered []piece
	differ := false
	for _, pair := range pairs {
		froms, tos := phrasesOf(pair.From, true), phrasesOf(pair.To, false)
		if froms == nil || tos == nil {
			return Query{}, fmt.Errorf("from=%q and to=%q must each have words", pair.From, pair.To)
		}
		literal = append(literal, piece{froms[0], tos[0]})
		rendered = append(rendered, piece{froms[len(froms)-1], tos[len(tos)-1]})
		differ = differ || len(froms) > 1 || len(tos) > 1
	}
	switch {
	case literal == nil:
		return Query{}, nil
	case differ:
		return Query{[][]piece{literal, rendered}}, nil
	}
	return Query{[][]piece{literal}}, nil
}

// listMarker matches the bullet or number that a browser or a writer puts
// before an item copied from the page.
var listMarker = regexp.MustCompile(`(?m)^[ \t]*(?:[-*+•◦▪]|\d{1,9}[.)])[ \t]+`)

// readingsOf returns text as it stands and, where those differ, without the
// markers of a list and as Markdown shows it.
func readingsOf(text string) []string {
	readings := []string{text}
	for _, other := range []string{listMarker.ReplaceAllString(text, ""), document.ParseComment(text, "").PlainText()} {
		if !slices.ContainsFunc(readings, func(known string) bool { return oneLine(known) == oneLine(other) }) {
			readings = append(readings, other)
		}
	}
	return readings
}

func phrasesOf(text string, anyCase bool) []*phrase {
	var phrases []*phrase
	for _, reading := range readingsOf(text) {
		if p := newPhrase(reading, anyCase); p != nil {
			phrases = append(phrases, p)
		}
	}
	return phrases
}

// A phrase is a run of tokens to look for.
type phrase struct {
	text   string
	length int // in tokens
	// spellings holds the keys of its tokens. If the first letter may be in either
	// case, a second spelling has it in the other case.
	spellings []string
	// closing is the key of the stop or comma that it was written with, if any.
	closing string
	// needs holds the bits that are set in the signature of any text with this phrase.
	needs []uint16
}

// newPhrase drops the closing punctuation of text, and the ellipsis that a
// writer puts before half a sentence. It returns nil if nothing is left.
func newPhrase(text string, anyCase bool) *phrase {
	list := tokenise(text)
	first, end := 0, len(list.tokens)
	for end > 0 && (isStop(list.key(end-1)) || isPause(list.key(end-1)) || list.key(end-1) == quoteKey) {
		end--
	}
	if end > 0 && list.key(0) == ellipsisKey {
		first++
	}
	if first >= end {
		return nil
	}
	p := &phrase{text: oneLine(text), length: end - first}
	if end < len(list.tokens) && list.key(end) != ellipsisKey && list.key(end) != quoteKey {
		p.closing = list.key(end)
	}
	keys := list.keys[list.tokens[first].key-1 : int(list.tokens[end-1].key)+len(list.key(end-1))+1]
	p.spellings = []string{keys}
	fixed := strings.Split(strings.Trim(keys, " "), " ")
	if other := withOtherCase(keys); anyCase && other != keys {
		p.spellings = append(p.spellings, other)
		fixed = fixed[slices.IndexFunc(fixed, func(key string) bool { return strings.ContainsFunc(key, word.Starts) })+1:]
	}
	p.needs = bitsOf(fixed)
	return p
}

// withOtherCase changes the case of the letter that the first word begins with.
func withOtherCase(s string) string {
	i := strings.IndexFunc(s, word.Starts)
	if i < 0 {
		return s
	}
	r, size := utf8.DecodeRuneInString(s[i:])
	other := unicode.ToUpper(r)
	if other == r {
		other = unicode.ToLower(r)
	}
	return s[:i] + string(other) + s[i+size:]
}

// find returns the first place of the phrase, from the given token on, that does
// not start or stop inside a compound such as "non-safe".
func (p *phrase) find(l *tokenList, from int) (found tokenRange, ok bool) {
	if from >= len(l.tokens) || !l.seen.covers(p.needs) {
		return found, false
	}
	for _, keys := range p.spellings {
		for at := int(l.tokens[from].key) - 1; ; at++ {
			skipped := strings.Index(l.keys[at:], keys)
			if skipped < 0 {
				break
			}
			at += skipped
			i := sort.Search(len(l.tokens), func(i int) bool { return int(l.tokens[i].key) > at })
			if l.splits(i) && l.splits(i+p.length) {
				if !ok || i < found.Start {
					found, ok = tokenRange{i, i + p.length}, true
				}
				break
			}
		}
	}
	return found, ok
}

// findClosed is find for a place that has the phrase's closing punctuation too.
func (p *phrase) findClosed(l *tokenList, from int) (tokenRange, bool) {
	if p.closing == "" {
		return tokenRange{}, false
	}
	for s, ok := p.find(l, from); ok; s, ok = p.find(l, s.Start+1) {
		if s.End < len(l.tokens) && l.key(s.End) == p.closing {
			return s, true
		}
	}
	return tokenRange{}, false
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
