package yamlfile

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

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
		err = root.Encode(withoutLocalZone(values))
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

// withoutLocalZone turns the dates that were written with no zone back into
// text. The decoder gives them this machine's zone, on which a build must not depend.
func withoutLocalZone(value any) any {
	switch v := value.(type) {
	case time.Time:
		layouts := map[string]string{
			"date-local": time.DateOnly, "datetime-local": time.DateTime, "time-local": time.TimeOnly,
		}
		if layout := layouts[v.Location().String()]; layout != "" {
			return v.Format(layout)
		}
	case map[string]any:
		for key, item := range v {
			v[key] = withoutLocalZone(item)
		}
	case []map[string]any:
		for _, table := range v {
			withoutLocalZone(table)
		}
	case []any:
		for i, item := range v {
			v[i] = withoutLocalZone(item)
		}
	}
	return value
}

func place(nodes []*yaml.Node, line int) {
	for _, node := range nodes {
		node.Line, node.Column = line, 0
		place(node.Content, line)
	}
}
