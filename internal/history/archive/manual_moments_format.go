package archive

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// A large manual has a hundred thousand blocks and millions of indexes. As indented JSON they would
// outweigh all its text, so each block, and each list of indexes, is stored as one string.

// Indexes are places in a list. They are stored as runs, such as "0-14 17 20-31".
type Indexes []int

// maxIndexes is more blocks than a file of the largest size that is read can have.
const maxIndexes = 2 << 20

// MarshalText writes the runs.
func (x Indexes) MarshalText() ([]byte, error) {
	var runs []string
	for start, end := 0, 0; start < len(x); start = end {
		for end = start + 1; end < len(x) && x[end] == x[end-1]+1; {
			end++
		}
		run := strconv.Itoa(x[start])
		if end > start+1 {
			run += "-" + strconv.Itoa(x[end-1])
		}
		runs = append(runs, run)
	}
	return []byte(strings.Join(runs, " ")), nil
}

// UnmarshalText reads the runs.
func (x *Indexes) UnmarshalText(text []byte) error {
	*x = nil
	for run := range strings.FieldsSeq(string(text)) {
		ends, err := numbers(run, "-")
		if err != nil || len(ends) > 2 || ends[len(ends)-1]-ends[0] > maxIndexes-len(*x) {
			return fmt.Errorf("%q is not a run of indexes", run)
		}
		for n := range ends[len(ends)-1] - ends[0] + 1 {
			*x = append(*x, ends[0]+n)
		}
	}
	return nil
}

func numbers(text, separator string) (all []int, err error) {
	for field := range strings.SplitSeq(text, separator) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return nil, err
		}
		all = append(all, n)
	}
	return all, nil
}

// MarshalText writes the ID, each other field that is set, a bar and the text, as in
// "3fa2c1 level=1 marker=2. code=4,11|Set retries to 0.". Prose is the kind that goes without saying.
func (b MomentBlock) MarshalText() ([]byte, error) {
	text := []byte(b.ID)
	add := func(name, value, zero string) {
		if value != zero {
			text = fmt.Appendf(text, " %s=%s", name, value)
		}
	}
	code := make([]string, len(b.Code))
	for i, offset := range b.Code {
		code[i] = strconv.Itoa(offset)
	}
	add("wholes", strings.Join(b.Wholes, ","), "")
	add("kind", string(b.Kind), string(KindParagraph))
	add("language", url.QueryEscape(b.Language), "")
	add("level", strconv.Itoa(b.Level), "0")
	add("marker", b.Marker, "")
	add("code", strings.Join(code, ","), "")
	return fmt.Appendf(text, "|%s", b.Text), nil
}

// UnmarshalText reads what MarshalText writes.
func (b *MomentBlock) UnmarshalText(data []byte) (err error) {
	head, text, _ := strings.Cut(string(data), "|")
	id, fields, _ := strings.Cut(head, " ")
	*b = MomentBlock{ID: id, Kind: KindParagraph, Text: text}
	for field := range strings.FieldsSeq(fields) {
		switch name, value, _ := strings.Cut(field, "="); name {
		case "wholes":
			b.Wholes = strings.Split(value, ",")
		case "kind":
			b.Kind = BlockKind(value)
		case "language":
			b.Language, err = url.QueryUnescape(value)
		case "level":
			b.Level, err = strconv.Atoi(value)
		case "marker":
			b.Marker = value
		case "code":
			b.Code, err = numbers(value, ",")
		}
		if err != nil {
			return fmt.Errorf("in the block %q, %w", id, err)
		}
	}
	return nil
}
