package archive

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/history/source"
)

// A Lock says which words each citation was first found to be, so that an edit of
// the source cannot change a page unnoticed. In it a source and a selector give a
// place and a digest. It holds none of the words themselves.
type Lock map[Key]Pin

// A Key identifies a citation by what it asks for, not by where it stands. So it
// keeps its pin when it is moved, its file is renamed or its page is translated.
type Key struct {
	// Source is a whole source: a thread, not one of its comments.
	Source source.Ref
	// Selector is a hash of whatever chooses the place and the words.
	Selector string
}

// NewKey makes a key from the arguments of a citation that choose its words. The
// caller must always give them in one order and one spelling.
func NewKey(ref source.Ref, selector ...string) Key { return Key{ref.Whole(), digest(selector...)} }

// A Pin is what a citation was found to be.
type Pin struct {
	// Place is where in the source the words are. In a thread, it is a Comment's ID.
	Place string
	// Digest is a hash of the cited words.
	Digest string
	// Context is a hash of the whole text at Place, which reveals an edit around
	// the words. It may be empty.
	Context string
}

// NewPin makes the pin of some words, which are given piece by piece.
func NewPin(place string, pieces ...string) Pin { return Pin{Place: place, Digest: digest(pieces...)} }

// IsZero reports whether the pin holds nothing.
func (p Pin) IsZero() bool { return p == Pin{} }

// In returns the pin of the same words within the given whole text of their place.
func (p Pin) In(text string) Pin { return Pin{p.Place, p.Digest, digest(text)} }

// Words returns the pin of the words alone, whatever stands around them.
func (p Pin) Words() Pin { return Pin{Place: p.Place, Digest: p.Digest} }

const lockHeader = `# Written by "letopis fetch"; commit it. Each line pins one quotation: its thread,
# a hash of what the page asks for, the comment, and hashes of the words found and of its text.
`

// encode writes a pin to a line, in order, so that branches merge easily.
func (l Lock) encode() []byte {
	lines := make([]string, 0, len(l))
	for key, pin := range l {
		line := fmt.Sprintln(key.Source, key.Selector, pin.Place, pin.Digest, pin.Context)
		lines = append(lines, strings.TrimSpace(line)+"\n")
	}
	slices.Sort(lines)
	return fmt.Appendf(nil, "%sformat %d\n%s", lockHeader, Format, strings.Join(lines, ""))
}

var digestForm = regexp.MustCompile(`^[0-9a-f]{16}$`)

func decodeLock(data []byte) (Lock, error) {
	lock, format := Lock{}, 0
	for i, line := range strings.Split(string(bytes.TrimPrefix(data, byteOrderMark)), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		if format == 0 {
			if len(fields) == 2 && fields[0] == "format" {
				format, _ = strconv.Atoi(fields[1])
			}
			if err := checkFormat(format); err != nil {
				return nil, err
			}
			continue
		}
		key, pin, ok := decodePin(fields)
		if !ok {
			return nil, lineError{i + 1, "this line is not a pin"}
		}
		if earlier, ok := lock[key]; ok && earlier.Words() != pin.Words() {
			return nil, lineError{i + 1, "an earlier line pins the same quotation to other words"}
		}
		lock[key] = pin
	}
	return lock, checkFormat(format)
}

// decodePin reads the fields of one line: source, selector, place, digest and
// perhaps context.
func decodePin(fields []string) (key Key, pin Pin, ok bool) {
	if len(fields) < 4 {
		return key, pin, false
	}
	ref, err := source.Parse(fields[0])
	key, pin = Key{ref.Whole(), fields[1]}, Pin{fields[2], fields[3], strings.Join(fields[4:], " ")}
	hashed := digestForm.MatchString(key.Selector) && digestForm.MatchString(pin.Digest) &&
		(pin.Context == "" || digestForm.MatchString(pin.Context))
	return key, pin, err == nil && hashed && isPlace(ref.Kind, pin.Place)
}

// isPlace reports whether a source of the kind can have such a place. Format 1
// pins only the comments of threads, and a Store refuses to write any other pin.
func isPlace(kind source.Kind, place string) bool {
	return kind == source.KindThread && isCommentID(place)
}
