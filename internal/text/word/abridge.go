package word

import "strings"

// Abridge puts a text on one line, and cuts it after limit characters with "…".
func Abridge(text string, limit int) string {
	line := []rune(strings.Join(strings.Fields(text), " "))
	if len(line) <= limit {
		return string(line)
	}
	return strings.TrimSpace(string(line[:limit])) + "…"
}

// AbridgeMiddle is for a line whose end matters as much as its start. If the line
// has more than limit characters, "[…]" replaces the words in its middle.
func AbridgeMiddle(line string, limit int) string {
	runes := []rune(line)
	if len(runes) <= limit {
		return line
	}
	head, tail := string(runes[:limit/2]), string(runes[len(runes)-limit/2:])
	if i := strings.LastIndexByte(head, ' '); i > 0 {
		head = head[:i]
	}
	return head + " […] " + tail[strings.IndexByte(tail, ' ')+1:]
}
