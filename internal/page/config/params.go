package config

import (
	"strings"

	"letopis/internal/page/yamlfile"
)

// Params are the writer's own settings, which only the site's templates read.
// One that is empty or false is left out, so that {{if}} and {{with}} skip it.
type Params map[string]*Param

// A Param is a text, a list or a mapping, and has that one field set.
type Param struct {
	Text   string
	Items  []*Param
	Fields Params
}

// String is what a template prints: the text, or a list's texts with commas between.
func (p *Param) String() string {
	if p.Items == nil {
		return p.Text
	}
	texts := make([]string, len(p.Items))
	for i, item := range p.Items {
		texts[i] = item.String()
	}
	return strings.Join(texts, ", ")
}

// maxParams is far more than anyone writes. It is there because a few lines of
// YAML's aliases can stand for millions of values, or for one that holds itself.
const maxParams = 5000

// ReadParams reads the mapping under a "params" key.
func ReadParams(v yamlfile.Value) Params {
	if !v.IsMapping() {
		if !v.Empty() {
			v.Warn("params must have names, so these are left out",
				`write each on an indented line of its own, as "name: value"`)
		}
		return nil
	}
	room := maxParams
	params := readParam(v, &room)
	if room < 0 {
		v.Fail("params hold too many values", "check that no alias (*name) repeats or holds itself")
		return nil
	}
	return params.Fields
}

// readParam returns nil for an empty or false value, and once room has run out.
func readParam(v yamlfile.Value, room *int) *Param {
	*room--
	param := &Param{}
	switch {
	case *room < 0:
		return nil
	case v.IsText():
		if param.Text = v.Text(); param.Text == "" || v.IsNo() {
			return nil
		}
	case v.IsMapping():
		param.Fields = Params{}
		for _, f := range v.Fields() {
			if field := readParam(f.Value, room); field != nil {
				param.Fields[f.Key] = field
			} else if f.Hashed != "" {
				param.Fields[f.Key] = &Param{Text: f.Hashed}
			}
		}
	default:
		for _, item := range v.Items() {
			if read := readParam(item, room); read != nil {
				param.Items = append(param.Items, read)
			}
		}
		if param.Items == nil {
			return nil
		}
	}
	return param
}
