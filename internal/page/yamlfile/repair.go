package yamlfile

import (
	"regexp"
	"strings"
)

// setting splits a line into its indentation, key, the space after the colon,
// value and comment.
var setting = regexp.MustCompile(`^( *(?:- +)?)([\pL_][\pL\d_-]*) *:([ \t\x{a0}]*)(.*?)(\s+# .*)?\s*$`)

// sigil finds a top-level value that starts as a comment, a tag or an anchor
// does.
var sigil = regexp.MustCompile(`^([\pL_-]+: +)((?:#[^\s#]|![^\s!]|&\S+ +\S).*?)\s*$`)

// protect quotes the values that YAML would read without complaint but not
// whole: "title: #48", "title: !important rule", "tags: #a #b".
func protect(text string) string {
	if !strings.ContainsAny(text, "#!&") {
		return text
	}
	aliased := strings.Contains(text, ": *")
	lines := strings.Split(text+"\n", "\n")
	for i, line := range lines[:len(lines)-1] {
		opensBlock := strings.HasPrefix(lines[i+1], " ") || strings.HasPrefix(lines[i+1], "-")
		if m := sigil.FindStringSubmatch(line); m != nil && !opensBlock && (m[2][0] != '&' || !aliased) {
			lines[i] = m[1] + quote(m[2])
		}
	}
	return strings.Join(lines[:len(lines)-1], "\n")
}

func quote(value string) string { return "'" + strings.ReplaceAll(value, "'", "''") + "'" }

// repair mends the lines that YAML refuses though their meaning is plain, such
// as "title: Terraform: a history". Lines keep their numbers.
func repair(text string) string {
	lines := strings.Split(text, "\n")
	block := -1 // the indentation of the key whose "|" or ">" text is being passed over
	for i, line := range lines {
		if block >= 0 && (line == "" || len(line)-len(strings.TrimLeft(line, " ")) > block) {
			continue
		}
		block = -1
		m := setting.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		indent, key, space, value := m[1], m[2], m[3], m[4]
		switch {
		case value == "" || value[0] == '#':
		case space == "" && (strings.Contains(indent, "-") || strings.HasPrefix(value, "//")):
			// The colon is a part of a list's item or of a web address, and does not end a key.
		case strings.Trim(value, "|>+-0123456789") == "" && strings.ContainsAny(value[:1], "|>"):
			block = len(indent)
		case needsQuotes(value):
			lines[i] = indent + key + ": " + quote(value)
		case space != " ":
			lines[i] = indent + key + ": " + value
		}
	}
	return strings.Join(lines, "\n")
}

// needsQuotes reports whether a value can only have been meant as text. One
// that opens a bracket or a quotation mark and does not close it is left to
// YAML: it goes on in the next line, or is a real mistake.
func needsQuotes(value string) bool {
	if _, err := parse("key: " + value); err == nil {
		return false
	}
	if i := strings.IndexByte(`"'[{`, value[0]); i >= 0 {
		closer := `"']}`[i : i+1]
		return strings.Contains(value[1:], closer) && !strings.HasSuffix(value, closer) && !strings.HasSuffix(value, ",")
	}
	return true
}
