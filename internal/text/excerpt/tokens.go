package excerpt

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// A token is a word or a single other character.
type token struct {
	start, end int32 // in the text
	key        int32 // where its key starts in the list's keys
	// glued is set on a token that continues a compound, such as the "-" and the
	// "safe" of "non-safe". No excerpt may start or stop just before it.
	glued bool
}

// A tokenRange is a half-open range of tokens, where a document.Range is one of bytes.
type tokenRange struct{ Start, End int }

func between(start, end int) document.Range { return document.Range{Start: start, End: end} }

// A tokenList is a text reduced to what a match compares. Each token has a key,
// which for a word is its word.Key. Quotation marks, dashes and ellipses each have
// one key whatever their style, and white space has no token.
type tokenList struct {
	tokens []token
	// keys has a space before each key and at the end, so that a search for a
	// substring finds whole tokens only.
	keys string
	seen signature
}

// The keys of the characters that come in several styles.
const (
	quoteKey    = `"`
	dashKey     = "-"
	ellipsisKey = "…"
)

const (
	quotationMarks = `"“”„‟«»‹›‚‛「」『』` + word.Apostrophes
	hyphens        = "-‐‑"
	dashes         = "‒–—―−" + hyphens
)

func (l *tokenList) key(i int) string {
	rest := l.keys[l.tokens[i].key:]
	return rest[:strings.IndexByte(rest, ' ')]
}

// at returns the index of the first token that starts at or after offset.
func (l *tokenList) at(offset int) int {
	return sort.Search(len(l.tokens), func(i int) bool { return int(l.tokens[i].start) >= offset })
}

// bytes returns where a range of tokens lies in the text.
func (l *tokenList) bytes(s tokenRange) document.Range {
	return between(int(l.tokens[s.Start].start), int(l.tokens[s.End-1].end))
}

// splits reports whether an excerpt may start or stop just before token i.
func (l *tokenList) splits(i int) bool { return i == len(l.tokens) || !l.tokens[i].glued }

// touches reports whether token i follows the one before with no space.
func (l *tokenList) touches(i int) bool {
	return i > 0 && i < len(l.tokens) && l.tokens[i-1].end == l.tokens[i].start
}

// isDash reports whether token i is a dash with a space after it, and so neither a hyphen nor a minus.
func (l *tokenList) isDash(i int) bool { return l.key(i) == dashKey && !l.touches(i+1) }

type tokeniser struct {
	list tokenList
	keys []byte
	last uint64 // the hash of the last key
}

func tokenise(text string) *tokenList {
	var t tokeniser
	t.scan(text, between(0, len(text)))
	return t.finish()
}

// tokenise reads the document's words, with each of links in its short form.
func (d *index) tokenise(links []document.ShortLink) *tokenList {
	const bytesPerToken = 4 // a little under the usual, so that the list seldom grows
	count := len(d.Text) / bytesPerToken
	t := tokeniser{list: tokenList{tokens: make([]token, 0, count)}, keys: make([]byte, 0, len(d.Text)+count)}
	at := 0
	for _, sp := range d.Spans {
		if sp.Style&document.Ornament != 0 {
			t.scan(d.Text, between(at, sp.Start))
			at = sp.End
		}
		for ; len(links) > 0 && links[0].Start < sp.End; links = links[1:] {
			t.scan(d.Text, between(at, links[0].Start))
			short := tokenise(links[0].Display)
			for i := range short.tokens {
				t.add(short.key(i), links[0].Range, i > 0)
			}
			at = links[0].End
		}
	}
	t.scan(d.Text, between(at, len(d.Text)))
	return t.finish()
}

func (t *tokeniser) add(key string, s document.Range, glued bool) {
	t.keys = append(t.keys, ' ')
	t.list.tokens = append(t.list.tokens, token{int32(s.Start), int32(s.End), int32(len(t.keys)), glued})
	t.keys = append(t.keys, key...)
	t.last = t.list.seen.add(t.last, key)
}

func (t *tokeniser) finish() *tokenList {
	t.list.keys = string(append(t.keys, ' '))
	return &t.list
}

func (t *tokeniser) scan(text string, s document.Range) {
	wordEnd, compound := -1, false
	for at := s.Start; at < s.End; {
		rest := text[at:s.End]
		r, size := utf8.DecodeRuneInString(rest)
		key, glued := rest[:size], false
		switch {
		case unicode.IsSpace(r) || word.Invisible(r):
			at += size
			continue
		case word.Starts(r):
			size = word.Length(rest)
			key, glued, wordEnd = word.Key(rest[:size]), compound, at+size
		case strings.ContainsRune(quotationMarks, r):
			key = quoteKey
		case strings.ContainsRune(dashes, r):
			size = max(size, typedDashLength(rest, wordEnd == at))
			key = dashKey
			glued = wordEnd == at && strings.Contains(hyphens, rest[:size]) && word.Starts(firstRune(rest[size:]))
		case strings.HasPrefix(rest, "..."):
			key, size = ellipsisKey, len("...")
		case r >= utf8.RuneSelf:
			size += len(rest[size:]) - len(strings.TrimLeftFunc(rest[size:], unicode.IsMark))
			key = word.Key(rest[:size])
		}
		t.add(key, between(at, at+size), glued)
		compound = glued && key == dashKey
		at += size
	}
}

// typedDashLength is the length of the "--" or "---" that text begins with,
// where that is a dash and not the start of a --flag; otherwise zero.
func typedDashLength(text string, afterWord bool) int {
	rest := strings.TrimLeft(text[:min(len(text), len("---"))], "-")
	n := min(len(text), len("---")) - len(rest)
	if !afterWord && word.Starts(firstRune(text[n:])) {
		return 0
	}
	return n
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}
