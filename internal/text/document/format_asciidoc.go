package document

import (
	"regexp"
	"strings"
)

var (
	// listingLine opens and closes a block of code or a comment.
	listingLine = regexp.MustCompile(`^(?:-{4,}|\.{4,}|/{4,})$`)
	// sourceLine stands above a listing, and names its language.
	sourceLine = regexp.MustCompile(`^\[(?:source)?, *([\w+#-]+)`)
)

// readASCIIDoc reads AsciiDoc as plain text with listings in it.
func readASCIIDoc(out *builder, content []byte) {
	r := plainReader{out: out}
	lines := strings.Split(string(content), "\n")
	for r.number < len(lines) {
		fence := strings.TrimSpace(lines[r.number])
		if len(r.lines) > 0 || !listingLine.MatchString(fence) {
			r.read(lines[r.number])
			continue
		}
		listing := Block{Kind: Code, FirstLine: r.number + 1}
		if m := sourceLine.FindStringSubmatch(lines[max(r.number-1, 0)]); m != nil {
			listing.Language = m[1]
		}
		end := r.number + 1
		for end < len(lines) && strings.TrimSpace(lines[end]) != fence {
			end++
		}
		listing.Text, listing.LastLine = strings.Join(lines[r.number+1:end], "\n"), min(end+1, len(lines))
		if r.number = end + 1; fence[0] != '/' {
			out.add(listing)
		}
	}
	r.endProse()
}
