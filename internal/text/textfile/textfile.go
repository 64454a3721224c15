// Package textfile reads a file that a person saved, in whatever editor, as
// the text that they saw.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
)

// MaxSize is the largest file read: some 150,000 Russian words, more than a
// reader's browser wants on one page.
const MaxSize = 2 << 20

// Read returns a file's text as Decode does, or the error that says why not.
func Read(fsys fs.FS, name string) (string, diag.List) {
	var problems diag.List
	data, err := readUpTo(fsys, name, MaxSize+1)
	switch {
	case err != nil:
		problems.Fail(diag.Pos{File: name}, "cannot read the file: "+Cause(err), "check that it exists and that you may read it")
	case len(data) > MaxSize:
		problems.Fail(diag.Pos{File: name}, fmt.Sprintf("the file is larger than the limit of %d MiB", MaxSize>>20),
			"split it, and keep pictures in files of their own")
	default:
		return Decode(name, data)
	}
	return "", problems
}

func readUpTo(fsys fs.FS, name string, limit int64) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var data bytes.Buffer
	if info, err := f.Stat(); err == nil {
		data.Grow(int(min(info.Size(), limit)) + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(f, limit))
	return data.Bytes(), err
}

// Cause words a file system's error without the path, which a problem has.
func Cause(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	return err.Error()
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode turns UTF-8, or UTF-16 with a byte-order mark, into text in Unicode
// NFC whose every line ends in a line feed. So it does with Russian in
// Windows-1251, adding a warning. Other encodings cannot be told apart, and a
// wrong guess would be published, so they are an error.
func Decode(name string, data []byte) (string, diag.List) {
	var problems diag.List
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text := strings.TrimLeft(string(data), "\uFEFF") // a tool may have added a mark to a mark
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	const hint = "save it as UTF-8; most editors offer that under “Save as” or “Encoding”"
	if at := strings.IndexByte(text, 0); at >= 0 {
		problems.Fail(NewLines(name, text).Pos(at), "the file has a zero byte: it is not text, or is UTF-16 without a byte-order mark", hint)
		return "", problems
	}
	if err != nil || !utf8.ValidString(text) {
		pos := NewLines(name, text).Pos(max(0, strings.IndexRune(text, utf8.RuneError)))
		var russian bool
		if text, russian = fromWindows1251(text); !russian {
			problems.Fail(pos, "the file is not in UTF-8; it may be in Windows-1251 or another legacy encoding", hint)
			return "", problems
		}
		problems.Warn(pos, "the file is not in UTF-8, and is read as Windows-1251", hint)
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
// common punctuation, which is always in NFC. Finding that out from Unicode's
// tables was a sixth of the time of loading a Russian page.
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
