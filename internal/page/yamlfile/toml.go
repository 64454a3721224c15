package yamlfile

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"go.yaml.in/yaml/v3"

	"letopis/internal/diag"
)

// ParseTOML is Parse for the TOML front matter of pages written for Hugo.
// Everything under a top-level key is placed at that key's line.
func ParseTOML(start diag.Pos, text string, problems *diag.List) (fields []Field, ok bool) {
	doc := &document{file: start.File, above: start.Line - 1, problems: problems}
	var values map[string]any
	var root yaml.Node
	_, err := toml.Decode(text, &values)
	if err == nil {
		err = root.Encode(values)
	}
	if err != nil {
		pos, message := start, err.Error()
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			pos.Line, message = doc.above+syntax.Position.Line, syntax.Message
		}
		problems.Fail(pos, "broken TOML: "+message, `between "+++" lines, write each setting as key = "value"`)
		return nil, false
	}
	lines := map[string]int{}
	for i, line := range strings.Split(text, "\n") {
		key := strings.TrimLeft(line, " \t[\"'")
		if end := strings.IndexAny(key, " \t=.]\"'"); end > 0 && lines[key[:end]] == 0 {
			lines[key[:end]] = i + 1
		}
	}
	for pair := range slices.Chunk(root.Content, 2) {
		place(pair, cmp.Or(lines[pair[0].Value], 1))
	}
	return Value{doc, &root, "this"}.Fields(), true
}

func place(nodes []*yaml.Node, line int) {
	for _, node := range nodes {
		node.Line, node.Column = line, 0
		place(node.Content, line)
	}
}
