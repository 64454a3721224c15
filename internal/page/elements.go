package page

import (
	"fmt"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/page/markdown"
)

// elements follows the open elements of the writer's own HTML, so that one
// left open or closed twice does not break the layout around it.
type elements struct {
	stack  []openElement
	counts map[string]int
}

type openElement struct {
	name string
	pos  diag.Pos
}

func (e *elements) inside(names ...string) bool {
	return len(e.stack) > 0 && slices.ContainsFunc(names, func(name string) bool { return e.counts[name] > 0 })
}

// inCode reports whether typography is off.
func (e *elements) inCode() bool { return e.inside("code", "kbd", "pre", "samp", "tt", "var") }

// inDrawing reports whether SVG or MathML is open, where no tag is taken for a placeholder.
func (e *elements) inDrawing() bool { return e.inside("svg", "math") }

func (e *elements) push(name string, pos diag.Pos) {
	if e.counts == nil {
		e.counts = map[string]int{}
	}
	e.counts[name]++
	e.stack = append(e.stack, openElement{name, pos})
}

func (e *elements) pop() openElement {
	top := e.stack[len(e.stack)-1]
	e.stack = e.stack[:len(e.stack)-1]
	e.counts[top.name]--
	return top
}

// closeElement reports whether an end tag has something to close. As in a
// browser, it also ends what was opened inside.
func (r *renderer) closeElement(name string, pos diag.Pos) bool {
	if !markdown.NeedsEnd(name) {
		return true
	}
	if !r.open.inside(name) {
		r.problems.Warn(pos, fmt.Sprintf("</%s> closes nothing, and is left out", name),
			"remove it; an element must end in the directive or alert that it starts in")
		return false
	}
	for top := r.open.pop(); top.name != name; top = r.open.pop() {
		r.run.tag("</" + top.name + ">")
	}
	return true
}

// balanced is capture for a Body that a template will wrap: no element of the
// writer's reaches into it or out of it.
func (r *renderer) balanced(render func()) Body {
	outer := r.open
	r.open = elements{}
	defer func() { r.open = outer }()
	return r.capture(func() {
		render()
		for len(r.open.stack) > 0 {
			top := r.open.pop()
			r.problems.Warn(top.pos, fmt.Sprintf("<%s> is never closed", top.name),
				fmt.Sprintf("end it with </%s>", top.name))
			r.write("</", top.name, ">")
		}
	})
}
