package page

import (
	"iter"
	"slices"
	"strings"
)

func (p Part) blank() bool { return p == Part{HTML: p.HTML} && strings.TrimSpace(p.HTML) == "" }

// Blank reports whether the body holds nothing but white space.
func (b Body) Blank() bool {
	return !slices.ContainsFunc(b, func(p Part) bool { return !p.blank() })
}

// CutHeading returns the heading that the body opens with, and what follows
// it; or nil and the whole body.
func (b Body) CutHeading() (*Heading, Body) {
	if i := slices.IndexFunc(b, func(p Part) bool { return !p.blank() }); i >= 0 && b[i].Heading != nil {
		return b[i].Heading, b[i+1:]
	}
	return nil, b
}

// All yields the body's parts, and those inside its alerts and directives, in
// the order of the file.
func (b Body) All() iter.Seq[Part] {
	return func(yield func(Part) bool) { b.walk(yield) }
}

func (b Body) walk(yield func(Part) bool) bool {
	for _, part := range b {
		if !yield(part) ||
			part.Alert != nil && !part.Alert.Body.walk(yield) ||
			part.Directive != nil && !part.Directive.Body.walk(yield) {
			return false
		}
	}
	return true
}
