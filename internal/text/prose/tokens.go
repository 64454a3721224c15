package prose

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A token is a word or a single other character.
type token struct {
	start, end int32 // in the text
	key        int32 // where its key starts in the list's keys
	// glued is set where the token is one with the token before, as each part of
	// "non-safe" is: no excerpt starts or stops between them.
	glued bool
}

// A tokenList is a text reduced to what a match compares. White space is gone,
// save that it parts words; words are in composed Unicode; and quotation marks,
// dashes and ellipses each have one key whatever their style.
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
	apostrophes    = "'’‘ʼ´"
	quotationMarks = `"“”„‟«»‹›‚‛「」『』` + apostrophes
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

// bytes converts a stretch of tokens.
func (l *tokenList) bytes(s stretch) stretch {
	return stretch{int(l.tokens[s.start].start), int(l.tokens[s.end-1].end)}
}

// splits reports whether an excerpt may start or stop just before token i.
func (l *tokenList) splits(i int) bool { return i == len(l.tokens) || !l.tokens[i].glued }

// touches reports whether token i follows the one before with no space.
func (l *tokenList) touches(i int) bool {
	return i > 0 && i < len(l.tokens) && l.tokens[i-1].end == l.tokens[i].start
}

type tokeniser struct {
	list tokenList
	keys []byte
	last uint64 // the hash of the last key
}

func tokenise(text string) *tokenList {
	var t tokeniser
	t.scan(text, stretch{0, len(text)})
	return t.finish()
}

// tokenise reads the document's words, with each of links in its short form.
func (d *document) tokenise(links []shortLink) *tokenList {
	const bytesPerToken = 4 // a little under the usual, so that the list seldom grows
	t := tokeniser{list: tokenList{tokens: make([]token, 0, len(d.text)/bytesPerToken)}, keys: make([]byte, 0, len(d.text)*5/4)}
	at := 0
	for _, sp := range d.spans {
		if sp.style&ornament != 0 {
			t.scan(d.text, stretch{at, sp.start})
			at = sp.end
		}
		for ; len(links) > 0 && links[0].start < sp.end; links = links[1:] {
			t.scan(d.text, stretch{at, links[0].start})
			short := tokenise(links[0].display)
			for i := range short.tokens {
				t.add(short.key(i), links[0].stretch, i > 0)
			}
			at = links[0].end
		}
	}
	t.scan(d.text, stretch{at, len(d.text)})
	return t.finish()
}

func (t *tokeniser) add(key string, s stretch, glued bool) {
	t.keys = append(t.keys, ' ')
	t.list.tokens = append(t.list.tokens, token{int32(s.start), int32(s.end), int32(len(t.keys)), glued})
	t.keys = append(t.keys, key...)
	t.last = t.list.seen.add(t.last, key)
}

func (t *tokeniser) finish() *tokenList {
	t.list.keys = string(append(t.keys, ' '))
	return &t.list
}

func (t *tokeniser) scan(text string, s stretch) {
	wordEnd, compound := -1, false
	for at := s.start; at < s.end; {
		rest := text[at:s.end]
		r, size := utf8.DecodeRuneInString(rest)
		key, glued := rest[:size], false
		switch {
		case unicode.IsSpace(r) || invisible(r):
			at += size
			continue
		case isWordRune(r):
			size = wordLength(rest)
			key, glued, wordEnd = wordKey(rest[:size]), compound, at+size
		case strings.ContainsRune(quotationMarks, r):
			key = quoteKey
		case strings.ContainsRune(dashes, r):
			size = max(size, typedDashLength(rest, wordEnd == at))
			key = dashKey
			glued = wordEnd == at && strings.Contains(hyphens, rest[:size]) && isWordRune(firstRune(rest[size:]))
		case strings.HasPrefix(rest, "..."):
			key, size = ellipsisKey, len("...")
		case r >= utf8.RuneSelf:
			size += len(rest[size:]) - len(strings.TrimLeftFunc(rest[size:], unicode.IsMark))
			key = wordKey(rest[:size])
		}
		t.add(key, stretch{at, at + size}, glued)
		compound = glued && key == dashKey
		at += size
	}
}

// typedDashLength is the length of the "--" or "---" that text begins with,
// where that is a dash and not the start of a --flag; otherwise zero.
func typedDashLength(text string, afterWord bool) int {
	rest := strings.TrimLeft(text[:min(len(text), len("---"))], "-")
	n := min(len(text), len("---")) - len(rest)
	if !afterWord && isWordRune(firstRune(text[n:])) {
		return 0
	}
	return n
}

// wordLength measures the word that text begins with. "don't", "snake_case",
// "3.14" and "1,000" are each one word.
func wordLength(text string) int {
	var last rune
	for i, r := range text {
		switch {
		case isWordRune(r):
			last = r
		case r == ' ':
			return i
		case invisible(r) && r != zeroWidthSpace:
		default:
			_, size := utf8.DecodeRuneInString(text[i:])
			next := firstRune(text[i+size:])
			inNumber := (r == '.' || r == ',') && unicode.IsDigit(last) && unicode.IsDigit(next)
			if !inNumber && (!strings.ContainsRune(apostrophes, r) || !isWordRune(next)) {
				return i
			}
		}
	}
	return len(text)
}

func wordKey(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return word
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case invisible(r):
			return -1
		case strings.ContainsRune(apostrophes, r):
			return '\''
		}
		return r
	}, word))
}

// unspaced lists the scripts that put no spaces between words. Each of their
// characters is a token.
var unspaced = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
}

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
	}
	return (unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)) && !invisible(r) && !unicode.In(r, unspaced...)
}

const zeroWidthSpace = '\u200B'

// invisible reports whether r is a soft hyphen, a joiner, an emoji's variation
// selector or the like.
func invisible(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}
