package archive

import (
	"bytes"
	"encoding/json"
)

// encodeByLine writes JSON with one record to a line: each field of the value, each item of the lists
// in those, and each object in any list. Git then shows a changed record as a changed line, and
// the file is half the size that indenting every field would give it.
func encodeByLine[T any](value *T) ([]byte, error) {
	var compact bytes.Buffer
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	data := compact.Bytes()
	out := make([]byte, 0, len(data)+len(data)/16)
	// broken says of each open bracket whether its items have lines of their own.
	var broken []bool
	depth := 0
	newLine := func() { out = append(append(out, '\n'), bytes.Repeat([]byte{'\t'}, depth)...) }
	for i, inString := 0, false; i < len(data); i++ {
		c := data[i]
		if !inString && (c == ']' || c == '}') {
			if broken[len(broken)-1] {
				depth--
				newLine()
			}
			broken = broken[:len(broken)-1]
		}
		switch out = append(out, c); {
		case c == '"':
			inString = !inString
		case c == '\\':
			i++
			out = append(out, data[i])
		case inString:
		case c == '[' || c == '{':
			breaks := len(broken) == 0 || c == '[' && (data[i+1] == '{' || len(broken) == 1 && data[i+1] != ']')
			if broken = append(broken, breaks); breaks {
				depth++
				newLine()
			}
		case c == ',' && broken[len(broken)-1]:
			newLine()
		}
	}
	return out, nil
}
