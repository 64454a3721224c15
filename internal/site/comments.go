package site

import "bytes"

// withoutComments empties the lines of a built-in script or style sheet that hold only a comment. They
// are a quarter of what a page loads. Line numbers stay as they are, so that an error still names its line.
//
// It does not parse, and would take a line of a long string for a comment if it began like one. So it is
// never used on a file that a site has added or changed.
func withoutComments(text []byte) []byte {
	lean := make([]byte, 0, len(text))
	inComment := false
	for line := range bytes.Lines(text) {
		switch words := bytes.TrimSpace(line); {
		case inComment || bytes.HasPrefix(words, []byte("/*")):
			_, rest, closed := bytes.Cut(words, []byte("*/"))
			lean, inComment = append(append(lean, rest...), '\n'), !closed
		case bytes.HasPrefix(words, []byte("//")):
			lean = append(lean, '\n')
		default:
			lean = append(lean, line...)
		}
	}
	return lean
}
