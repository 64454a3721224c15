package archive

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"letopis/internal/history/source"
)

// A Lock says which words each citation was first found to be, so that an edit of
// the source cannot change a page unnoticed. In it a source and a selector give a
// place and a digest. It holds none of the words themselves.
type Lock map[Key]Pin

// A Key identifies a citation by what it asks for, not by where it stands. So it
// keeps its pin when it is moved, its file is renamed or its page is translated.
type Key struct {
	// Source is a whole source: a thread, not one of its comments. For a paragraph or
	// a work it has only its Kind, and the rest is part of the Selector.
	Source source.Ref
	// Selector is a hash of whatever chooses the place and the words.
	Selector string
}

// NewKey makes a key from the arguments of a citation that choose its words. The
// caller must always give them in one order and one spelling.
func NewKey(ref source.Ref, selector ...string) Key { return Key{ref.Whole(), digest(selector...)} }

// NewParagraphKey is NewKey for a paragraph that has lived in the given homes.
func NewParagraphKey(homes []source.Home, selector ...string) Key {
	var files []string
	for _, home := range homes {
		files = append(files, lineageFile(home))
	}
	return Key{source.Ref{Kind: source.KindHome}, digest(append(files, selector...)...)}
}

// NewWorkKey is NewKey for a file, a commit's message or a web page.
func NewWorkKey(work source.Work, selector ...string) Key {
	return Key{source.Ref{Kind: work.Kind()}, digest(append([]string{workFile(work)}, selector...)...)}
}

// unnamedKinds are those whose sources the file spells by their Noun alone. A home or a
// work itself would not fit on a line, and may have spaces in it.
var unnamedKinds = []source.Kind{source.KindHome, source.KindFile, source.KindCommit, source.KindPage}

// OnPage is the Place of every pin of a web page.
const OnPage = absent

// A Pin is what a citation was found to be.
type Pin struct {
	// Place is where in the source the words are. In a thread, it is a Comment's ID.
	// In a paragraph's history, it is the commit that brought the wording. In a file
	// or a message, it is the commit of its Origin.
	Place string
	// Digest is a hash of the cited words.
	Digest string
	// Context is a hash of the whole text at Place, which reveals an edit around
	// the words. In a work it is of the Clipping, and for a paragraph it is of the
	// page's name for the card, which outlasts a change of homes. It may be empty.
	Context string
	// Byline is a hash of who wrote the words and when. Only a comment and a commit's
	// message have one, and none in format 1.
	Byline string
}

// NewPin makes the pin of some words, which are given piece by piece.
func NewPin(place string, pieces ...string) Pin { return Pin{Place: place, Digest: digest(pieces...)} }

// IsZero reports whether the pin holds nothing.
func (p Pin) IsZero() bool { return p == Pin{} }

// In returns the pin of the same words within the given whole text of their place.
func (p Pin) In(text string) Pin {
	p.Context = digest(text)
	return p
}

// By returns the pin of the same words as written by a login at a time.
func (p Pin) By(login string, written time.Time) Pin {
	p.Byline = digest(strings.ToLower(login), written.UTC().Format(time.RFC3339))
	return p
}

// Words returns the pin of the words alone, whatever stands around them.
func (p Pin) Words() Pin { return Pin{Place: p.Place, Digest: p.Digest} }

const lockHeader = `# Written by "letopis fetch"; commit it. Each line pins one card: its source, a hash of what the page
# asks for, the comment or commit, and hashes of the words, of the whole text and of author and time.
`

// absent holds the place of an empty field that another one follows.
const absent = "-"

// Line is how the lock's file spells the key with its pin.
func (k Key) Line(pin Pin) string {
	name := k.Source.Kind.Noun()
	if !slices.Contains(unnamedKinds, k.Source.Kind) {
		name = k.Source.String()
	}
	line := strings.Join([]string{name, k.Selector, pin.Place, pin.Digest, cmp.Or(pin.Context, absent), pin.Byline}, " ")
	return strings.TrimRight(line, absent+" ")
}

// encode writes a pin to a line, in order, so that branches merge easily.
func (l Lock) encode() []byte {
	lines := make([]string, 0, len(l))
	for key, pin := range l {
		lines = append(lines, key.Line(pin)+"\n")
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

// decodePin reads the fields of one line: source, selector, place and digest, and
// then perhaps context and byline.
func decodePin(fields []string) (key Key, pin Pin, ok bool) {
	const fewest, most = 4, 6
	if len(fields) < fewest || len(fields) > most {
		return key, pin, false
	}
	fields = append(fields, "", "")
	ref, _ := source.Parse(fields[0]) // the zero Ref of an error has no places
	for _, kind := range unnamedKinds {
		if fields[0] == kind.Noun() {
			ref = source.Ref{Kind: kind}
		}
	}
	key, pin = Key{ref.Whole(), fields[1]}, Pin{fields[2], fields[3], fields[4], fields[5]}
	if pin.Context == absent {
		pin.Context = ""
	}
	optional := func(hash string) bool { return hash == "" || digestForm.MatchString(hash) }
	hashed := digestForm.MatchString(key.Selector) && digestForm.MatchString(pin.Digest) &&
		optional(pin.Context) && optional(pin.Byline)
	return key, pin, hashed && isPlace(ref.Kind, pin.Place)
}

// isPlace reports whether a source of the kind can have such a place. A Store
// refuses to write any other pin.
func isPlace(kind source.Kind, place string) bool {
	switch kind {
	case source.KindThread:
		return isCommentID(place)
	case source.KindPage:
		return place == OnPage
	}
	return slices.Contains(unnamedKinds, kind) && hexadecimal.MatchString(place)
}
