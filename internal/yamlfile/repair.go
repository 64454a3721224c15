package yamlfile

import (
	"regexp"
	"strings"
)

// setting splits a line into its indentation, key, the space after the colon,
// value and comment.
var setting = regexp.MustCompile(`^( *(?:- +)?)([\pL_][\pL\d_-]*) *:([ \t\x{a0}]*)(.*?)(\s+# .*)?\s*$`)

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
		case value == "" || value[0] == '#' || space == "" && indent != "":
		case strings.Trim(value, "|>+-0123456789") == "" && strings.ContainsAny(value[:1], "|>"):
			block = len(indent)
		case needsQuotes(value):
			lines[i] = indent + key + ": '" + strings.ReplaceAll(value, "'", "''") + "'"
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
