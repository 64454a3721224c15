package highlight

import (
	"regexp"
	"strings"
)

// planActions are the signs that open a line of a plan.
var planActions = map[string]class{
	"+": added, "-": removed, "~": changed, "-/+": removed, "+/-": removed, "<=": variable,
}

// planHeadings open the lines that Terraform prints in bold, or in a colour.
var planHeadings = []struct {
	opening string
	with    class
}{
	{"Error:", removed}, {"Warning:", changed},
	{"Plan:", heading}, {"Note:", heading}, {"Changes to Outputs:", heading}, {"Outputs:", heading},
	{"No changes.", added}, {"Success!", added}, {"Apply complete!", added}, {"Destroy complete!", added},
}

var planDetails = regexp.MustCompile(`"(?:[^"\\]|\\.)*"| -> |` +
	`\((?:known after apply|sensitive value|sensitive)\)|# forces replacement`)

func (c canvas) plan() {
	for line := range c.lines() {
		line.planLine(plain)
	}
}

// planLine paints one line of Terraform's output; base is for what has no colour.
func (c canvas) planLine(base class) {
	c.fill(base)
	text := strings.TrimLeft(c.text, " \t│")
	from := len(c.text) - len(text)
	for _, h := range planHeadings {
		if strings.HasPrefix(text, h.opening) {
			c.paint(from, len(c.text), h.with)
			return
		}
	}
	sign, _, _ := strings.Cut(text, " ")
	action, isAction := planActions[sign]
	switch {
	case sign == "#" && strings.HasPrefix(text, "# ("):
		c.fill(comment)
	case sign == "#":
		c.fill(heading)
	// A dash in the first column is an item of a list, as in the output of init.
	case isAction && (from > 0 || sign != "-"):
		c.fill(plain)
		c.paint(from, from+len(sign), action)
		c.paintPlanDetails(action)
	}
}

func (c canvas) paintPlanDetails(action class) {
	for _, span := range planDetails.FindAllStringIndex(c.text, -1) {
		with := action
		switch c.text[span[0]] {
		case '(':
			with = comment
		case ' ':
			if action == removed { // "-> null" only repeats the minus sign
				with = comment
			}
		case '#':
			with = removed
		case '"':
			with = str
			if action == removed || strings.HasPrefix(c.text[span[1]:], " -> ") {
				with = plain
			}
		}
		c.paint(span[0], span[1], with)
	}
}

func (c canvas) diff() {
	rest, inHeader := c.text, false
	for line := range c.lines() {
		rest = rest[len(line.text):]
		opens := func(opening string) bool { return strings.HasPrefix(line.text, opening) }
		// Alone, "--- x" is a removed line that read "-- x".
		oldName := opens("--- ") && strings.HasPrefix(rest, "+++ ")
		switch {
		case oldName, inHeader, opens("diff "), opens("index "):
			line.fill(heading)
		case opens("@@"):
			line.fill(variable)
		case opens("+"):
			line.fill(added)
		case opens("-"):
			line.fill(removed)
		case opens(`\`):
			line.fill(comment)
		}
		inHeader = oldName
	}
}
