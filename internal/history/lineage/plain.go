package lineage

import (
	"regexp"
	"strings"
)

// Other formats are split at blank lines and list markers. These patterns know
// just enough of reStructuredText and AsciiDoc that a new link target or new
// emphasis is not taken for a new wording.
var (
	itemMarker = regexp.MustCompile(`^(?:[-*+•]+|\.|\.{3,}|#\.|\d{1,3}[.)])\s+`)
	titleLine  = regexp.MustCompile(`^(?:=+|#+)\s+`)
	// ruleLine underlines a title, or delimits a block.
	ruleLine = regexp.MustCompile("^(?:[-=~^*_#+./'\"`]{3,}|\\+|--)$")
	// listingLine opens and closes AsciiDoc's code and comments.
	listingLine = regexp.MustCompile(`^(?:-{4,}|\.{4,}|/{4,})$`)
	// noteMarker opens a paragraph that is shown as a note.
	noteMarker = regexp.MustCompile(`^(?:\.\. (?:note|tip|hint|warning|caution|important|attention|danger|seealso)::|(?:NOTE|TIP|WARNING|CAUTION|IMPORTANT):)\s*`)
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

func (d *document) readPlain(f format, content []byte) {
	var lines []string
	number, first := 0, 0
	flush := func(kind blockKind) {
		if len(lines) > 0 {
			d.add(kind, first, first+len(lines)-1, withoutInlineMarkup(strings.Join(lines, "\n")))
		}
		lines = nil
	}
	push := func(line string) {
		if len(lines) == 0 {
			first = number
		}
		lines = append(lines, line)
	}
	inList, listing := false, ""
	for line := range strings.Lines(string(content)) {
		number++
		line = strings.TrimSpace(line)
		switch {
		case listing != "" && line == listing:
			flush(code)
			listing = ""
		case listing != "":
			push(line)
		case f == asciiDocFormat && len(lines) == 0 && listingLine.MatchString(line):
			listing = line
		case ruleLine.MatchString(line) && len(lines) == 1 && len(line) >= len([]rune(lines[0])):
			flush(heading)
		case noteMarker.MatchString(line):
			flush(paragraph)
			push(noteMarker.ReplaceAllString(line, ""))
		case line == "", ruleLine.MatchString(line), settingLine.MatchString(line):
			flush(paragraph)
			inList = false
		case len(lines) == 0 && titleLine.MatchString(line):
			push(titleLine.ReplaceAllString(line, ""))
			flush(heading)
		// Within a paragraph, a dash at the start of a line is the wrapping's doing.
		case itemMarker.MatchString(line) && (inList || len(lines) == 0 || strings.HasSuffix(lines[len(lines)-1], ":")):
			flush(paragraph)
			push(itemMarker.ReplaceAllString(line, ""))
			inList = true
		default:
			push(line)
		}
	}
	flush(paragraph)
}

func withoutInlineMarkup(s string) string {
	for _, m := range inlineMarkup {
		if strings.Contains(s, m.sign) {
			s = m.pattern.ReplaceAllString(s, "$1")
		}
	}
	return s
}
