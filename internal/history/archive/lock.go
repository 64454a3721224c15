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

// A Lock says which words each quotation was first found to be, so that an
// edit of the source cannot change a page unnoticed. It holds only hashes.
type Lock map[QuoteKey]Pin

// A QuoteKey identifies a quotation by what it asks for, not by where it
// stands: moving it, renaming its file or translating the page keeps its pin.
type QuoteKey struct {
	Thread source.Thread
	// Selector is a hash of whatever chooses the comment and the words.
	Selector string
}

// NewQuoteKey makes a key from the parts of a quote that choose its words,
// always given in one order and one spelling.
func NewQuoteKey(thread source.Thread, selector ...string) QuoteKey {
	return QuoteKey{thread, digest(selector...)}
}

// A Pin is what a quotation was found to be.
type Pin struct {
	// Comment is a Comment's ID.
	Comment string
	// Excerpt is a hash of the quoted words.
	Excerpt string
	// Text is a hash of the whole comment, which tells of an edit elsewhere in
	// it. It may be empty.
	Text string
}

// In returns the pin of the same words in the given text of their comment.
func (p Pin) In(body string) Pin { return Pin{p.Comment, p.Excerpt, digest(body)} }

// Words returns the pin of the words alone, whatever stands around them.
func (p Pin) Words() Pin { return Pin{Comment: p.Comment, Excerpt: p.Excerpt} }

// NewPin makes the pin of an excerpt, given as the text of its pieces.
func NewPin(comment string, pieces ...string) Pin {
	return Pin{Comment: comment, Excerpt: digest(pieces...)}
}

const lockHeader = `# Written by "letopis fetch"; commit it. Each line pins one quotation: its thread,
# a hash of what the page asks for, the comment, and hashes of the words found and of its text.
`

// encode writes a pin to a line, in order, so that branches merge easily.
func (l Lock) encode() []byte {
	lines := make([]string, 0, len(l))
	for key, pin := range l {
		lines = append(lines, strings.TrimSpace(fmt.Sprintln(key.Thread, key.Selector, pin.Comment, pin.Excerpt, pin.Text))+"\n")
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
		ref, err := source.ParseThread(fields[0])
		text := strings.Join(fields[min(4, len(fields)):], " ")
		if err != nil || len(fields) < 4 || !digestForm.MatchString(fields[1]) ||
			!isCommentID(fields[2]) || !digestForm.MatchString(fields[3]) || text != "" && !digestForm.MatchString(text) {
			return nil, lineError{i + 1, "this line is not a pin"}
		}
		key, pin := QuoteKey{ref.Thread, fields[1]}, Pin{fields[2], fields[3], text}
		if earlier, ok := lock[key]; ok && earlier.Words() != pin.Words() {
			return nil, lineError{i + 1, "an earlier line pins the same quotation to other words"}
		}
		lock[key] = pin
	}
	return lock, checkFormat(format)
}
