package page

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/diag"
)

// An Arg is key=value, or a bare value with an empty Key. Quotation marks are
// already taken off.
type Arg struct {
	Pos        diag.Pos
	Key, Value string
}

// Args are the arguments of a directive or a code block, in the writer's order.
type Args []Arg

// Get returns the first argument with the given key.
func (args Args) Get(key string) (Arg, bool) {
	i := slices.IndexFunc(args, func(a Arg) bool { return a.Key == key })
	if i < 0 {
		return Arg{}, false
	}
	return args[i], true
}

// Value returns the value of the first argument with the given key, or "".
func (args Args) Value(key string) string {
	arg, _ := args.Get(key)
	return arg.Value
}

// All returns every argument with the given key; "" gives the bare ones.
func (args Args) All(key string) Args {
	var found Args
	for _, a := range args {
		if a.Key == key {
			found = append(found, a)
		}
	}
	return found
}

// Allow reports each key=value argument whose key is not among the given ones.
func (d *Directive) Allow(keys ...string) diag.List {
	var problems diag.List
	for _, a := range d.Args {
		if a.Key == "" || slices.Contains(keys, a.Key) {
			continue
		}
		hint := "remove it"
		if len(keys) > 0 {
			hint = diag.Suggest(a.Key, keys)
		}
		problems.Fail(a.Pos, fmt.Sprintf("%s has no argument %q", d.Name, a.Key), hint)
	}
	return problems
}

// closers pairs each opening quotation mark with those that may end it. An
// editor or a phone often curls one end and not the other.
var closers = map[rune]string{
	'"': `"”»`, '\'': `'’`, '«': `»"`, '“': `”“"`, '”': `”"`, '„': `“”"`, '‘': `’'`,
}

// parseArgs reads the arguments between two offsets of the source.
func (r *renderer) parseArgs(start, stop int) Args {
	var args Args
	for text := r.source[start:stop]; ; {
		if text = strings.TrimLeftFunc(text, unicode.IsSpace); text == "" {
			return args
		}
		arg := Arg{Pos: r.lines.Pos(stop - len(text))}
		if m := argumentKey.FindStringSubmatch(text); m != nil {
			arg.Key, text = m[1], text[len(m[0]):]
			spaced := strings.TrimLeft(text, " ")
			if first, _ := utf8.DecodeRuneInString(spaced); closers[first] != "" {
				text = spaced
			}
		}
		var closed bool
		if arg.Value, text, closed = cutValue(text); !closed {
			r.problems.Fail(arg.Pos, "the quotation mark in this argument is never closed",
				`close it before the next argument; inside the value, write it as \"`)
		}
		args = append(args, arg)
	}
}

var argumentKey = regexp.MustCompile(`^(\pL[\pL\d_-]*)(?: += *|=)`)

// halfCurled matches the first value of a="x” b="y". Without it, that value would
// run on to the next straight mark.
var halfCurled = regexp.MustCompile(`^"([^"“«„\\]*)[”»]( +\pL+=")`)

// cutValue takes a word, or a phrase in quotation marks, off the front of text.
func cutValue(text string) (value, rest string, closed bool) {
	opener, size := utf8.DecodeRuneInString(text)
	ends, quoted := closers[opener]
	if !quoted {
		if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
			return text[:end], text[end:], true
		}
		return text, "", true
	}
	if m := halfCurled.FindStringSubmatch(text); m != nil {
		return m[1], text[len(m[0])-len(m[2]):], true
	}
	// The opener's own closing mark is tried first, so that the » in "a «b» c" ends nothing.
	for _, closer := range ends {
		if value, rest, closed = cutQuoted(text[size:], opener, closer); closed {
			return value, rest, true
		}
	}
	return text[size:], "", false
}

// cutQuoted ends a value at the first closing mark that ends a word.
func cutQuoted(text string, opener, closer rune) (value, rest string, closed bool) {
	var b strings.Builder
	depth := 0
	for text != "" {
		c, size := utf8.DecodeRuneInString(text)
		text = text[size:]
		next, nextSize := utf8.DecodeRuneInString(text)
		switch {
		case c == '\\' && (next == closer || next == '\\'):
			c, text = next, text[nextSize:]
		case c == closer && depth > 0:
			depth--
		case c == closer && (text == "" || unicode.IsSpace(next)):
			return b.String(), text, true
		case c == opener && opener != closer && opener > unicode.MaxASCII:
			depth++
		}
		b.WriteRune(c)
	}
	return "", "", false
}
