package page

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page/yamlfile"
	"letopis/internal/text/textfile"
)

// cutFrontMatter returns a file's settings, and the offset at which its
// Markdown starts.
func cutFrontMatter(source string, lines *textfile.Lines, problems *diag.List) ([]yamlfile.Field, int) {
	open := len(source) - len(strings.TrimLeft(source, " \t\n"))
	first, _, _ := strings.Cut(source[open:], "\n")
	start := open + len(first) + 1
	parse, fence := yamlfile.Parse, strings.TrimSpace(first)
	switch fence {
	case "---":
	case "+++":
		parse = yamlfile.ParseTOML
	case "{": // Hugo's JSON, which is YAML too
		if end := strings.Index(source, "\n}\n"); end > open {
			stop := end + len("\n}\n")
			fields, _ := parse(lines.Pos(open), source[open:stop], problems)
			return fields, stop
		}
		return nil, 0
	default:
		// Editors turn three hyphens into a dash.
		if isSetting(first) || fence != "" && strings.Trim(fence, "-–—") == "" && isSetting(source[start:]) {
			warnMisplaced(lines.Pos(open), problems)
		}
		return nil, 0
	}
	stop := start
	for line := range strings.Lines(source[start:]) {
		if end := strings.TrimRight(line, " \t\n\u00a0"); end == fence || fence == "---" && end == "..." {
			fields, _ := parse(lines.Pos(start), source[start:stop], problems)
			if stop += len(line); len(fields) == 0 && isSetting(source[stop:]) {
				warnMisplaced(lines.Pos(stop), problems)
			}
			return fields, stop
		}
		stop += len(line)
	}
	problems.Fail(lines.Pos(open), "the front matter is never closed", fmt.Sprintf("end it with a line of %q", fence))
	return nil, start
}

// isSetting reports whether text starts as a line of front matter would.
func isSetting(text string) bool {
	return slices.ContainsFunc(metaKeys, func(key string) bool { return strings.HasPrefix(text, key+": ") })
}

func warnMisplaced(pos diag.Pos, problems *diag.List) {
	problems.Warn(pos, "this looks like front matter, but is shown as text",
		`front matter comes first in the file, between two lines of exactly "---"`)
}
