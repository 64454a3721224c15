// Package yamlfile reads settings that people type, front matter and
// letopis.yaml, as values that know where they stand. Every scalar is the text
// that was typed: "1.10" and "no" are never a number or a boolean by accident.
package yamlfile

import (
	"fmt"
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

// A Value is a scalar, a list or a mapping. Asking for it in a shape that it
// does not have adds a problem and gives the zero result.
type Value struct {
	doc  *document
	node *yaml.Node
	// name is what messages call the value: the key that it stands under.
	name string
}

// A Field is a key of a mapping with its value.
type Field struct {
	Key    string
	KeyPos diag.Pos
	Value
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
	}
	d.problems.Fail(diag.Pos{File: d.file, Line: d.above + line}, "broken YAML: "+message, hint)
}

func (v Value) child(node *yaml.Node, name string) Value {
	if node.Alias != nil {
		node = node.Alias
	}
	return Value{v.doc, node, name}
}

// Pos is where the value starts.
func (v Value) Pos() diag.Pos {
	return diag.Pos{File: v.doc.file, Line: v.doc.above + v.node.Line, Column: v.node.Column}
}

// Fail adds an error at the value.
func (v Value) Fail(message, hint string) { v.doc.problems.Fail(v.Pos(), message, hint) }

// Empty reports whether nothing was written, or null.
func (v Value) Empty() bool { return v.node.Kind == 0 || v.node.Tag == "!!null" }

// IsMapping reports whether the value has keys.
func (v Value) IsMapping() bool { return v.node.Kind == yaml.MappingNode }

// Text returns a scalar on one line.
func (v Value) Text() string {
	if v.Empty() {
		return ""
	}
	if v.node.Kind != yaml.ScalarNode {
		v.Fail(v.name+" must be text", "if the brackets or colons are part of the text, put it in quotation marks")
		return ""
	}
	text := v.node.Value
	// To YAML, "Issue #48" ends at the number sign. A comment that people mean
	// has a space after it.
	if comment := v.node.LineComment; v.node.Style == 0 && len(comment) > 1 && !strings.ContainsAny(comment[1:2], " \t#") {
		text += " " + comment
	}
	return strings.TrimSpace(strings.ReplaceAll(text, "\n", " "))
}

// Word is Text for a value that is not prose, such as a date or an address. It
// takes off the quotation marks that an editor has curled.
func (v Value) Word() string { return uncurl(v.Text()) }

func uncurl(text string) string {
	if m := curled.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return text
}

var curled = regexp.MustCompile(`^[“‘«„]([^“”«»„]*)[”’»“]$`)

// Bool returns a yes or a no, in the spellings that people use.
func (v Value) Bool() bool {
	switch text := v.Word(); strings.ToLower(text) {
	case "true", "yes", "on", "y", "1", "да":
		return true
	case "false", "no", "off", "n", "0", "нет", "":
	default:
		v.Fail(fmt.Sprintf("%s must be true or false, not %q", v.name, text), "write true or false")
	}
	return false
}

// Items returns the members of a list; anything else is a list of one.
func (v Value) Items() []Value {
	if v.Empty() {
		return nil
	}
	if v.node.Kind != yaml.SequenceNode {
		return []Value{v}
	}
	items := make([]Value, len(v.node.Content))
	for i, node := range v.node.Content {
		items[i] = v.child(node, "each of "+v.name)
	}
	return items
}

// Texts returns a list of texts, which may also be written "a, b", each once.
func (v Value) Texts() []string {
	var texts []string
	seen := map[string]bool{"": true}
	for _, item := range v.Items() {
		parts := []string{item.Text()}
		if v.node.Kind == yaml.ScalarNode {
			if hashtags, ok := strings.CutPrefix(parts[0], "#"); ok {
				parts[0] = strings.ReplaceAll(hashtags, " #", ",")
			}
			parts = strings.FieldsFunc(parts[0], func(r rune) bool { return r == ',' || r == ';' })
		}
		for _, part := range parts {
			if part = uncurl(strings.TrimSpace(part)); !seen[part] {
				seen[part] = true
				texts = append(texts, part)
			}
		}
	}
	return texts
}

// Fields returns the keys of a mapping in order. A repeated key is an error.
func (v Value) Fields() []Field {
	if v.Empty() {
		return nil
	}
	if !v.IsMapping() {
		v.Fail(v.name+` must be lines of the form "key: value"`, "put a colon and a space after each key")
		return nil
	}
	fields := make([]Field, 0, len(v.node.Content)/2)
	seen := map[string]int{}
	for i := 0; i+1 < len(v.node.Content); i += 2 {
		key := v.child(v.node.Content[i], "a key")
		name := strings.TrimSpace(key.node.Value)
		if line, repeated := seen[strings.ToLower(name)]; repeated {
			key.Fail(fmt.Sprintf("%s is already set on line %d", name, line), "keep one of the two")
			continue
		}
		seen[strings.ToLower(name)] = key.Pos().Line
		fields = append(fields, Field{name, key.Pos(), v.child(v.node.Content[i+1], name)})
	}
	return fields
}

// Unknown warns that the field's key is none of the known ones.
func (f Field) Unknown(known ...string) {
	f.doc.problems.Warn(f.KeyPos, fmt.Sprintf("unknown key %q", f.Key), diag.Suggest(f.Key, known))
}

// FailKey adds an error at the field's key.
func (f Field) FailKey(message, hint string) { f.doc.problems.Fail(f.KeyPos, message, hint) }
