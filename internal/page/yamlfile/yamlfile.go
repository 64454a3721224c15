// Package yamlfile reads settings that people type, front matter and
// letopis.yaml, as values that know where they stand. Every scalar is the text
// that was typed: "1.10" and "no" are never a number or a boolean by accident.
package yamlfile

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"letopis/internal/diag"
)

// A document is what the values of one file share.
type document struct {
	file string
	// above is how many lines of the file stand before the YAML.
	above    int
	problems *diag.List
}

// Parse reads the mapping that starts at the given place. Problems, now and
// when its values are read, go to the list; ok is false if nothing could be read.
func Parse(start diag.Pos, text string, problems *diag.List) (fields []Field, ok bool) {
	doc := &document{file: start.File, above: start.Line - 1, problems: problems}
	text = protect(text)
	root, err := parse(text)
	if err != nil || root.Kind == yaml.ScalarNode {
		text = repair(text)
		root, err = parse(text)
	}
	if second := findSecondDocument(text); second >= 0 {
		problems.Fail(diag.Pos{File: doc.file, Line: start.Line + strings.Count(text[:second], "\n")},
			"what follows this line would not be read", `remove the "---"`)
	}
	if err != nil {
		doc.reportSyntax(text, err)
		return nil, false
	}
	top := Value{doc, root, "this"}
	return top.Fields(), top.Empty() || root.Kind == yaml.MappingNode
}

func parse(text string) (*yaml.Node, error) {
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil || len(root.Content) == 0 {
		return &root, err
	}
	return root.Content[0], nil
}

var (
	syntaxError    = regexp.MustCompile(`^yaml: (?:line \d+: )?`)
	secondDocument = regexp.MustCompile(`(?ms)^\pL.*?^(--- *\n)\s*\pL`)
)

// findSecondDocument gives the offset of a "---" between settings, or -1.
func findSecondDocument(text string) int {
	if !strings.Contains(text, "\n---") {
		return -1
	}
	if m := secondDocument.FindStringSubmatchIndex(text); m != nil {
		return m[2]
	}
	return -1
}

// maxRetries bounds the search for a syntax error's line, which parses the text
// once for each line that it passes.
const maxRetries = 200

// brokenLine finds the first line after the longest beginning that parses. The
// library's own line is often that of the mapping's start, or the one before.
func brokenLine(text string) int {
	lines := strings.SplitAfterN(text, "\n", maxRetries)
	for n := len(lines) - 1; n > 0; n-- {
		if _, err := parse(strings.Join(lines[:n], "")); err == nil {
			return n + 1
		}
	}
	return 1
}

func (d *document) reportSyntax(text string, err error) {
	line, message := brokenLine(text), syntaxError.ReplaceAllString(err.Error(), "")
	hint := `write each setting as "key: value", indent with spaces, and close every bracket and quotation mark`
	if before, _, found := strings.Cut("\n"+text, "\n\t"); found {
		line, message, hint = strings.Count(before, "\n")+1, "the line is indented with a tab", "indent with spaces"
	} else if before, _, found := strings.Cut("\n"+text, "\n```"); found {
		line = strings.Count(before, "\n") + 1
		message, hint = "this line is Markdown's code fence", "remove it, and the one that closes it"
	}
	d.problems.Fail(diag.Pos{File: d.file, Line: d.above + line}, "broken YAML: "+message, hint)
}
