package document

import (
	"regexp"
	"strings"
)

// listingLine opens and closes a block of code or a comment.
var listingLine = regexp.MustCompile(`^(?:-{4,}|\.{4,}|/{4,})$`)

// readASCIIDoc reads AsciiDoc as plain text with listings in it.
func readASCIIDoc(out *builder, content []byte) {
	r := plainReader{out: out}
	fence := "" // the line that will close the open listing
	for line := range strings.Lines(string(content)) {
		switch trimmed := strings.TrimSpace(line); {
		case fence != "" && trimmed == fence:
			r.number++
			r.end(Code)
			fence = ""
		case fence != "":
			r.number++
			r.push(strings.TrimSuffix(line, "\n"))
		case len(r.lines) == 0 && listingLine.MatchString(trimmed):
			r.number++
			fence = trimmed
		default:
			r.read(line)
		}
	}
	r.endProse()
}
