package textfile

import (
	"bytes"
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/unicode/norm"
)

// DecodeBlob turns a version of a file in somebody's repository into text in
// Unicode NFC with line feeds, so that a change of encoding or of line endings
// changes nothing. Nobody can be asked to save such a file again, so a legacy
// encoding is detected, and nothing is an error: a binary file has no text.
// Lines keep the numbers that git gives them. The result may share data's memory.
func DecodeBlob(data []byte) []byte { return norm.NFC.Bytes(BlobToUTF8(data)) }

// BlobToUTF8 is DecodeBlob without NFC, which takes most of its time. It is for
// a caller that skips most of the text, and normalises the rest itself.
func BlobToUTF8(data []byte) []byte {
	data = withoutBOM(data)
	if bytes.IndexByte(data, 0) >= 0 {
		return nil
	}
	if !utf8.Valid(data) {
		data, _ = detect(data).NewDecoder().Bytes(data) // bad bytes become U+FFFD
	}
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	}
	return data
}

// detect returns the likeliest encoding, or else the one that browsers assume.
func detect(data []byte) encoding.Encoding {
	guesses, err := chardet.NewTextDetector().DetectAll(data)
	if err != nil {
		return charmap.Windows1252
	}
	// DetectBest would settle a tie by a race, and a history must be the same on each run.
	best := slices.MaxFunc(guesses, func(a, b chardet.Result) int {
		return cmp.Or(cmp.Compare(a.Confidence, b.Confidence), cmp.Compare(a.Charset, b.Charset))
	})
	if known, err := htmlindex.Get(best.Charset); err == nil {
		return known
	}
	return charmap.Windows1252
}
