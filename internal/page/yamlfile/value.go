package yamlfile

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"letopis/internal/diag"
)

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
	// Hashed is a value such as the colour in "accent: #fff", which YAML takes for a comment.
	Hashed string
	Value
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

// Warn adds a warning at the value.
func (v Value) Warn(message, hint string) { v.doc.problems.Warn(v.Pos(), message, hint) }

// Empty reports whether nothing was written, or null.
func (v Value) Empty() bool { return v.node.Kind == 0 || v.node.Tag == "!!null" }

// IsMapping reports whether the value has keys.
func (v Value) IsMapping() bool { return v.node.Kind == yaml.MappingNode }

// IsText reports whether the value is neither a list nor a mapping.
func (v Value) IsText() bool { return v.Empty() || v.node.Kind == yaml.ScalarNode }

// Has reports whether the value is a mapping with the key, in any case.
func (v Value) Has(key string) bool {
	for i := 0; v.IsMapping() && i < len(v.node.Content); i += 2 {
		if strings.EqualFold(v.node.Content[i].Value, key) {
			return true
		}
	}
	return false
}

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
	if comment := v.node.LineComment; v.node.Style == 0 && isMeantAsText(comment) {
		text += " " + comment
	}
	return strings.TrimSpace(strings.ReplaceAll(text, "\n", " "))
}

// isMeantAsText reports whether what YAML takes for a comment is a part of the value, as
// in "Issue #48". A comment that people mean has a space after its number sign.
func isMeantAsText(comment string) bool {
	return len(comment) > 1 && !strings.ContainsAny(comment[1:2], " \t#")
}

// Label is Text for a name, such as a tag's. There a number sign starts a comment,
// unless a number follows it.
func (v Value) Label() string {
	comment := v.node.LineComment
	if len(comment) > 1 && unicode.IsDigit(rune(comment[1])) {
		return v.Text()
	}
	return v.withoutComment()
}

// Word is Text for a value that is not prose, such as a date or an address. There
// a number sign always starts a comment. It takes off the quotation marks that an editor has curled.
func (v Value) Word() string {
	if text := v.withoutComment(); !strings.HasPrefix(text, "#") {
		return uncurl(text)
	}
	return "" // protect has taken the comment for the value
}

func (v Value) withoutComment() string {
	bare := *v.node
	bare.LineComment, v.node = "", &bare
	return v.Text()
}

func uncurl(text string) string {
	if m := curled.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return text
}

var curled = regexp.MustCompile(`^[“‘«„]([^“”«»„]*)[”’»“]$`)

// bools holds a yes and a no, in the spellings that people use.
var bools = map[string]bool{
	"true": true, "yes": true, "on": true, "y": true, "1": true, "да": true,
	"false": false, "no": false, "off": false, "n": false, "0": false, "нет": false, "": false,
}

// IsBool reports whether Bool can read the value.
func (v Value) IsBool() bool {
	if !v.IsText() {
		return false
	}
	_, known := bools[strings.ToLower(v.Word())]
	return known
}

// IsNo reports whether the value is a word for "no" outside quotation marks. A zero
// or a single letter is likelier to be meant as it stands.
func (v Value) IsNo() bool {
	return v.node.Style == 0 && v.IsBool() && !v.Bool() && len(v.Word()) > 1
}

// Bool returns a yes or a no.
func (v Value) Bool() bool {
	text := v.Word()
	yes, known := bools[strings.ToLower(text)]
	if !known {
		v.Fail(fmt.Sprintf("%s must be true or false, not %q", v.name, text), "write true or false")
	}
	return yes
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
func (v Value) Texts() []string { return v.list(Value.Text) }

// Labels is Texts for names, each read as Label reads it.
func (v Value) Labels() []string { return v.list(Value.Label) }

// Words is Texts for what is not prose, each read as Word reads it.
func (v Value) Words() []string { return v.list(Value.Word) }

func (v Value) list(read func(Value) string) []string {
	var texts []string
	seen := map[string]bool{"": true}
	for _, item := range v.Items() {
		parts := []string{read(item)}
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
		field := Field{Key: name, KeyPos: key.Pos(), Value: v.child(v.node.Content[i+1], name)}
		if comment := key.node.LineComment; field.Empty() && isMeantAsText(comment) {
			field.Hashed = comment
		}
		fields = append(fields, field)
	}
	return fields
}

// Unknown warns that the field's key is none of the known ones.
func (f Field) Unknown(known ...string) {
	// Keys that resemble no known one all get the same hint, so they are reported as one group.
	hint := diag.Suggest(f.Key, known)
	f.doc.problems.WarnInGroup(hint, f.KeyPos, fmt.Sprintf("unknown key %q", f.Key), hint)
}

// FailKey adds an error at the field's key.
func (f Field) FailKey(message, hint string) { f.doc.problems.Fail(f.KeyPos, message, hint) }
