package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode turns a file of the site into text in Unicode NFC whose every line ends
// in a line feed. The file is in UTF-8, or in UTF-16 with a byte-order mark.
//
// Anything else is read as Windows-1251, with a warning that says so, unless it is
// plainly in KOI8-R or in damaged UTF-8. The detector's other answers are not
// trusted: it takes a short file in Windows-1251 for a Western one four times in ten.
func Decode(name string, data []byte) (string, diag.List) {
	const hint = "save it as UTF-8; most editors offer that under “Save as” or “Encoding”"
	var problems diag.List
	text := string(withoutBOM(data))
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	if at := strings.IndexByte(text, 0); at >= 0 {
		problems.Fail(NewLines(name, text).Pos(at),
			"the file has a zero byte: it is not text, or is UTF-16 without a byte-order mark", hint)
		return "", problems
	}
	if !utf8.ValidString(text) {
		pos := NewLines(name, text).Pos(strings.IndexRune(text, utf8.RuneError))
		switch detect([]byte(text)) {
		case charmap.KOI8R:
			problems.Fail(pos, "the file is not in UTF-8; it seems to be in KOI8-R", hint)
			return "", problems
		case unicode.UTF8:
			problems.Fail(pos, "the file is in UTF-8, but this character is damaged or in another encoding",
				"type it again, and "+hint)
			return "", problems
		}
		problems.Warn(pos, "the file is not in UTF-8, and is read as Windows-1251",
			"if it is in another encoding, such as Windows-1252, its letters come out wrong;\n"+hint)
		text, _ = charmap.Windows1251.NewDecoder().String(text) // every byte has a character
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	if mayDecompose(text) {
		text = norm.NFC.String(text)
	}
	return text, problems
}

// mayDecompose is false for text of nothing but Latin, Cyrillic letters and
// common punctuation, which is always in NFC. The library's own quick check is
// quick only for ASCII, and would add some 7% to the time of a build.
func mayDecompose(text string) bool {
	for i := range len(text) {
		// Characters below U+0300 start below 0xCC, and U+0400 to U+047F with 0xD0 or 0xD1.
		if c := text[i]; c >= 0xCC && c != 0xD0 && c != 0xD1 {
			if r, _ := utf8.DecodeRuneInString(text[i:]); r < '\u2010' || r > '\u203A' {
				return true
			}
		}
	}
	return false
}

var bom, bomUTF16LE, bomUTF16BE = "\uFEFF", []byte("\xff\xfe"), []byte("\xfe\xff")

// withoutBOM drops a byte-order mark, and converts the UTF-16 that one announces.
// It does not copy any other data.
func withoutBOM(data []byte) []byte {
	if bytes.HasPrefix(data, bomUTF16LE) || bytes.HasPrefix(data, bomUTF16BE) {
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // bad bytes become U+FFFD
	}
	return bytes.TrimLeft(data, bom) // a tool may have added a mark to a mark
}
