package snippet

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// anyBlank matches what a manual writes in place of code: an ellipsis for what is
// left out, or words in angle brackets for what the reader fills in.
var anyBlank = regexp.MustCompile(`\.\.\.|\. \. \.|…|<[\pL"](?:[\pL\pN_.,:/"| -]*[\pL\pN."])?>`)

// fillBlanks overwrites each blank of an example with as many bytes that parse,
// so that a mistake elsewhere in it is still found, at its own place. A blank that
// stands for a value becomes a name, and one that stands for lines becomes spaces.
func fillBlanks(text string) string {
	filled := []byte(text)
	for _, at := range anyBlank.FindAllStringIndex(text, -1) {
		start, stop := at[0], at[1]
		before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text[:start], " \t"))
		after, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[stop:], " \t"))
		// At either end of the text, the character decodes as U+FFFD.
		opensLine := strings.ContainsRune("\n{\uFFFD", before)
		endsLine := strings.ContainsRune("\n}#\uFFFD", after)
		isEllipsis := text[start] != '<'
		switch {
		case !isEllipsis && before == '<': // a heredoc
		case opensLine && endsLine, isEllipsis && (after == '{' || before == ',' && endsLine):
			copy(filled[start:], strings.Repeat(" ", stop-start))
		case isEllipsis && !opensLine && !strings.ContainsRune("=([,:?>", before):
			// It follows a value: it is HCL's own "list...", or stands for more of the same.
			if text[start-1] == ' ' {
				copy(filled[start:], strings.Repeat(" ", stop-start))
			}
		default:
			copy(filled[start:], asName(text[start:stop]))
		}
	}
	return string(filled)
}

// asName keeps a blank's letters, so that two different blanks stay two names.
func asName(text string) string {
	var name strings.Builder
	for _, c := range text {
		if unicode.IsLetter(c) {
			name.WriteRune(c)
		} else {
			name.WriteString(strings.Repeat("_", utf8.RuneLen(c)))
		}
	}
	return name.String()
}
