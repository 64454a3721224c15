package page

import (
	"cmp"
	"slices"
	"sync"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/diag"
	"letopis/internal/page/markdown"
	"letopis/internal/text/textfile"
)

// A renderer walks one page's tree, once, and writes the Page as it goes.
type renderer struct {
	page     *Page
	doc      *markdown.Document
	source   string
	lines    *textfile.Lines
	problems diag.List
	*scratch

	// sections, codeStarts and directiveText hold offsets in the visible text.
	sections      []sectionStart
	codeStarts    []int
	directiveText map[*Directive][2]int
	// directive is the one whose body is being written, or nil.
	directive *Directive
	anchors   map[string]diag.Pos
	// repeats counts the headings that wanted each id.
	repeats map[string]int
	notes   notes
	open    elements
	inTable bool
	// moduleEnd is the offset at which the latest of MDX's imports or exports ends.
	moduleEnd int
}

// scratch holds the buffers that pass from page to page.
type scratch struct {
	// bytes is a copy of the source, for goldmark. The page keeps no part of it.
	bytes []byte
	// body holds the parts of every Body that is being written, the innermost last.
	// html is the part that comes next, not yet added.
	body Body
	html []byte
	// text is the page's visible text.
	text []byte
	run  run
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// parse makes a page of a file's text.
func parse(f file, text string) (*Page, diag.List) {
	p := &Page{Path: f.path, Key: f.key, Lang: f.lang, LangFrom: f.langFrom, literal: f.literal}
	r := &renderer{
		page: p, source: text, lines: textfile.NewLines(f.path, text), scratch: scratches.Get().(*scratch),
		anchors: map[string]diag.Pos{}, repeats: map[string]int{}, directiveText: map[*Directive][2]int{},
	}
	defer scratches.Put(r.scratch)
	r.bytes, r.html, r.text = append(r.bytes[:0], text...), r.html[:0], r.text[:0]

	fields, start := cutFrontMatter(text, r.lines, &r.problems)
	p.readMeta(fields, &r.problems)
	r.doc = markdown.Parse(r.bytes, start)
	for _, fault := range r.doc.Faults {
		report := r.problems.Fail
		if fault.Warning {
			report = r.problems.Warn
		}
		report(r.lines.Pos(fault.Offset), fault.Message, fault.Hint)
	}
	r.sections = []sectionStart{{source: start}}
	p.Body = r.balanced(func() { r.blocks(r.doc.Root) })
	p.Footnotes = r.balanced(r.footnotes)
	r.divideText()
	// Footnotes are rendered last, wherever in the file they stand.
	if len(p.Footnotes) > 0 {
		sortByPos(p.Headings, func(h *Heading) diag.Pos { return h.Pos })
		sortByPos(p.Links, func(l *Link) diag.Pos { return l.Pos })
		sortByPos(p.Code, func(c *Code) diag.Pos { return c.Pos })
		sortByPos(p.Directives, func(d *Directive) diag.Pos { return d.Pos })
	}
	return p, r.problems
}

func sortByPos[T any](items []T, pos func(T) diag.Pos) {
	slices.SortStableFunc(items, func(a, b T) int {
		return cmp.Or(pos(a).Line-pos(b).Line, pos(a).Column-pos(b).Column)
	})
}

// write adds HTML to the body.
func (r *renderer) write(html ...string) {
	for _, s := range html {
		r.html = append(r.html, s...)
	}
}

func (r *renderer) flush() {
	if len(r.html) > 0 {
		r.body, r.html = append(r.body, Part{HTML: string(r.html)}), r.html[:0]
	}
}

// hole adds a part that the site fills.
func (r *renderer) hole(part Part) {
	r.flush()
	r.body = append(r.body, part)
}

// capture returns what render writes as a Body of its own.
func (r *renderer) capture(render func()) Body {
	r.flush()
	start := len(r.body)
	render()
	r.flush()
	// A copy has no spare room, which a large site would hold for the whole build.
	inner := append(Body(nil), r.body[start:]...)
	r.body = slices.Delete(r.body, start, len(r.body))
	return inner
}

func (r *renderer) pos(node ast.Node) diag.Pos { return r.lines.Pos(node.Pos()) }
