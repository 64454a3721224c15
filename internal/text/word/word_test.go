package word

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestWhereAWordEnds(t *testing.T) {
	for text, want := range map[string]string{
		"don't wait": "don't", "don’t": "don’t", "dogs' bowls": "dogs", "max_retries=3": "max_retries",
		"3.14.": "3.14", "1,000, or": "1,000", "example.org": "example", "non-safe": "non", "x² y": "x²",
		"un\u00adsafe!": "un\u00adsafe", "a\u200bb": "a", "бо\u0301льшая часть": "бо\u0301льшая", "API请求": "API",
	} {
		if got := text[:Length(text)]; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestStrictAndLossySpellings(t *testing.T) {
	for _, c := range []struct{ word, key, folded, bare string }{
		{"Don’t", "Don't", "don’t", "don’t"},
		{"Ёлка", "Ёлка", "елка", "елка"},
		{"Бо\u0301льшой", "Бо\u0301льшой", "большой", "большой"},
		{"чаи\u0306", "чай", "чаи\u0306", "чай"},
		{"Ca\u00adfé", "Café", "ca\u00adfé", "cafe"},
	} {
		key, folded, bare := Key(c.word), strings.Map(Fold, c.word), Bare(c.word)
		if key != c.key || folded != c.folded || bare != c.bare {
			t.Errorf("%q: got key %q, folded %q, bare %q", c.word, key, folded, bare)
		}
	}
}

func TestTheCommonLettersAgreeWithUnicode(t *testing.T) {
	for r := range rune(0x500) {
		if want := unicode.In(r, unicode.L, unicode.N, unicode.M); IsLetter(r) != want {
			t.Errorf("IsLetter(%q) is %v", r, !want)
		}
		if folded, common := FoldCommon(r); common && string(folded) != Bare(string(r)) {
			t.Errorf("%q folds to %q, but is %q when bare", r, folded, Bare(string(r)))
		}
	}
}

func TestFoldedParts(t *testing.T) {
	for text, want := range map[string]string{
		"Don't set MAX_retries=3.14!": "don t set max retries 3 14",
		"Резерв\u00adная ко\u0301пия": "резервная копия",
		"API请求。⚠\ufe0f ok":            "api 请 求 ok",
	} {
		if got := strings.Join(FoldedParts(text), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAPartNeverCrossesTheEdgeOfAWord(t *testing.T) {
	alphabet := []rune("aZя3²_'.,- \u00ad\u200b\u0301\ufe0f水ーกＡ❤")
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		runes := make([]rune, r.IntN(12))
		for i := range runes {
			runes[i] = alphabet[r.IntN(len(alphabet))]
		}
		text := string(runes)
		for start, end := range Parts(text) {
			first, size := utf8.DecodeRuneInString(text[start:])
			if Starts(first) {
				size = Length(text[start:])
			}
			if end > start+size {
				t.Fatalf("in %q the part %q is longer than the word %q", text, text[start:end], text[start:start+size])
			}
		}
	}
}

func TestSegmentsSpellTheText(t *testing.T) {
	if got := strings.Join(Segments("See  example.org, don't 👩‍💻水水"), "|"); got != "See|  |example.org|,| |don't| |👩‍💻|水|水" {
		t.Errorf("got %q", got)
	}
}

func TestUnwrap(t *testing.T) {
	for text, want := range map[string]string{
		"  One\n two\u00a0 thr\u00adee\n": "One two three", "请求，\n重试 请求\nAPI": "请求，重试 请求 API",
	} {
		if got := Unwrap(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCountAndIn(t *testing.T) {
	if got := Count("Don't retry 请求会重试吗"); got != 6 {
		t.Errorf("counted %d words", got)
	}
	if In("— ✔\ufe0f_") || !In("(水)") {
		t.Error("In takes symbols for a word, or misses one")
	}
}
