package harmless

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"
)

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[2Jb\x00\x7f\u009b":             "a[2Jb",
		"safe\u202eefasnu\u202c\u2066\u200f":  "safeefasnu",
		"one\ftwo\u2028three\r\n\tfour\uffff": "one two three\n\tfour",
		"z" + strings.Repeat("\u0301", 99):    "z" + strings.Repeat("\u0301", maxMarks),
		strings.Repeat("\u0489\u200d", 8):     strings.Repeat("\u0489\u200d", maxMarks) + "\u200d\u200d",
	} {
		if got := Text(text); got != want {
			t.Errorf("%+q: got %+q, want %+q", text, got, want)
		}
	}
}

func TestOrdinaryWritingIsLeftAlone(t *testing.T) {
	for _, text := range []string{
		"бо\u0301льшая, и\u0306, пере\u00adнос, 5\u00a0с", "می\u200cخواهم", "שָׁלוֹם", "བསྒྲུབས", "👩\u200d👩\u200d👧 ❤\ufe0f",
		strings.Repeat("е\u0301", 20),
	} {
		if got := Text(text); got != text {
			t.Errorf("%+q became %+q", text, got)
		}
	}
}

func TestEveryControlOfDirectionActs(t *testing.T) {
	for r := range rune(0x10000) {
		if unicode.Is(unicode.Bidi_Control, r) && !Acts(r) {
			t.Errorf("%U is let through", r)
		}
	}
}

func TestJSONIsTextForEveryString(t *testing.T) {
	for _, text := range []string{"a\x1b\b\f\r\n\t\u202e\u2028\u009bb", `\u001b \\b \"`, "\\\x1b\"<é>"} {
		encoded, err := json.Marshal(text)
		var got string
		if err == nil {
			err = json.Unmarshal(JSON(encoded), &got)
		}
		if err != nil || got != Text(text) {
			t.Errorf("%+q: got %+q, %v", text, got, err)
		}
	}
}
