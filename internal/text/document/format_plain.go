package document

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// Plain text is split at blank lines and list markers. These patterns know
// just enough of reStructuredText and AsciiDoc that a new link target or new
// emphasis is not taken for a new wording.
var (
	itemMarker = regexp.MustCompile(`^(?:[-*+•]+|\.|\.{3,}|#\.|\d{1,3}[.)])\s+`)
	titleLine  = regexp.MustCompile(`^(?:=+|#+)\s+`)
	// ruleLine underlines a title, or delimits a block.
	ruleLine = regexp.MustCompile("^(?:[-=~^*_#+./'\"`]{3,}|\\+|--)$")
	// noteMarker opens a paragraph that is shown as a note.
	noteMarker = regexp.MustCompile(`^(?:\.\. (?:note|tip|hint|warning|caution|important|attention|danger|seealso)::|` +
		`(?:NOTE|TIP|WARNING|CAUTION|IMPORTANT):)\s*`)
	// settingLine is a directive, a target, a comment, an attribute or a macro.
	settingLine = regexp.MustCompile(`^(?:\.\. |//|\[[^\]]*\]+$|:[\w-]+:(?:\s|$)|\w+::\S*\[.*\]$)`)

	inlineMarkup = []struct {
		sign    string // every match holds one of these characters
		pattern *regexp.Regexp
	}{
		{"`", regexp.MustCompile("(?::[\\w:.-]+:)?`([^`<]*[^`<\\s])\\s+<[^`>]+>`_{0,2}")},
		{"`", regexp.MustCompile("(?::[\\w:.-]+:)?`+([^`]+)`+_{0,2}")},
		{"[", regexp.MustCompile(`\b(?:https?://|link:|xref:|mailto:)[^\s\[]+\[([^\]]+?)\^?\]`)},
		{"<", regexp.MustCompile(`<<[^,>]+,\s*([^>]+)>>`)},
		{"(", regexp.MustCompile(`\(\(\([^()]*\)\)\)()`)},
		{"*", regexp.MustCompile(`\*{1,2}([^*\s](?:[^*]*[^*\s])?)\*{1,2}`)},
		{"_", regexp.MustCompile(`\b_{1,2}([^_\s](?:[^_]*[^_\s])?)_{1,2}\b`)},
	}
)

// readPlain reads plain text, and the formats that look much like it.
func readPlain(out *builder, content []byte) {
	r := plainReader{out: out}
	for line := range strings.Lines(string(content)) {
		r.read(line)
	}
	r.endProse()
}

func readAnyText(out *builder, content []byte) {
	var open []string
	for i, line := range strings.Split(string(content)+"\n", "\n") {
		if strings.TrimSpace(line) != "" {
			open = append(open, line)
		} else if len(open) > 0 {
			out.add(Block{Kind: Text, Text: strings.Join(open, "\n"), FirstLine: i + 1 - len(open), LastLine: i})
			open = nil
		}
	}
}

// A plainReader gathers lines into blocks.
type plainReader struct {
	out    *builder
	number int      // of the line last read
	lines  []string // of the open block
	first  int      // the number of its first line
	inList bool
}

// read takes the next line of the file.
func (r *plainReader) read(line string) {
	r.number++
	switch line = strings.TrimSpace(line); {
	case ruleLine.MatchString(line) && len(r.lines) == 1 && len(line) >= utf8.RuneCountInString(r.lines[0]):
		r.end(Heading)
	case noteMarker.MatchString(line):
		r.endProse()
		r.push(noteMarker.ReplaceAllString(line, ""))
	case line == "", ruleLine.MatchString(line), settingLine.MatchString(line):
		r.endProse()
		r.inList = false
	case len(r.lines) == 0 && titleLine.MatchString(line):
		r.push(titleLine.ReplaceAllString(line, ""))
		r.end(Heading)
	case itemMarker.MatchString(line) && r.mayStartItem():
		r.endProse()
		r.push(itemMarker.ReplaceAllString(line, ""))
		r.inList = true
	default:
		r.push(line)
	}
}

// mayStartItem is false in the middle of a paragraph, where wrapping can put a
// dash at the start of any line.
func (r *plainReader) mayStartItem() bool {
	return r.inList || len(r.lines) == 0 || strings.HasSuffix(r.lines[len(r.lines)-1], ":")
}

func (r *plainReader) push(line string) {
	if len(r.lines) == 0 {
		r.first = r.number
	}
	r.lines = append(r.lines, line)
}

func (r *plainReader) endProse() {
	if r.inList {
		r.end(Item)
	} else {
		r.end(Text)
	}
}

// end closes the open block, if there is one.
func (r *plainReader) end(kind Kind) {
	if len(r.lines) == 0 {
		return
	}
	text := withoutInlineMarkup(strings.Join(r.lines, "\n"))
	r.out.add(Block{Kind: kind, Text: text, FirstLine: r.first, LastLine: r.first + len(r.lines) - 1})
	r.lines = nil
}

func withoutInlineMarkup(s string) string {
	for _, m := range inlineMarkup {
		if strings.Contains(s, m.sign) {
			s = m.pattern.ReplaceAllString(s, "$1")
		}
	}
	return s
}
