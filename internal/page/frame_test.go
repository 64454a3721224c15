package page

import (
	"strings"
	"testing"

	"letopis/internal/diag"
	"letopis/internal/page/yamlfile"
)

func TestMistakesInAFrame(t *testing.T) {
	for line, want := range map[string]string{
		"facts: [peple]":                  `did you mean "people"`,
		"facts: [stars]":                  "open, span, wordings, people, comments, threads, quotes",
		"facts: [{open: a/b#1}]":          "no colon",
		"range: 2025-01-01":               "not a range of days",
		"range: {from: 2025-01-01}":       "one line with two days",
		"range: 2025-02-30..":             "not a day of the calendar",
		"range: 2025-02-01 .. 2025-01-01": "ends before it begins",
		"lanes: {p: }":                    "has no title",
		"lane: {p: T}":                    `did you mean "lanes"`,
	} {
		var problems diag.List
		fields, _ := yamlfile.Parse(diag.Pos{Line: 1, Column: 1}, "frame:\n  "+line+"\n", &problems)
		readFrame(fields[0].Value, "en")
		if len(problems) != 1 || problems[0].Line != 2 || !strings.Contains(problems[0].Message+problems[0].Hint, want) {
			t.Errorf("%s: %v", line, problems)
		}
	}
}
