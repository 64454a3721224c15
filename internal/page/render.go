package page

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"
	"strings"
	"sync"
	"unicode"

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
	bytes    []byte
	lines    *textfile.Lines
	problems diag.List
	*scratch

	// body is the Body being written; html is its last part, not yet added.
	body Body
	// sections and directiveText say where in text each stands.
	sections      []sectionStart
	directiveText map[*Directive][2]int
	directive     *Directive
	anchors       map[string]diag.Pos
	// repeats counts the headings that wanted each id.
	repeats map[string]int
	notes   notes
	open    elements
	inTable bool
}

// scratch holds the buffers that pass from page to page.
type scratch struct {
	html []byte
	// text is the page's visible text.
	text []byte
	run  run
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

type sectionStart struct {
	heading *Heading
	// offset is in the visible text, and source in the file.
	offset, source int
}

// parse makes a page of a file's text, of which source is a copy. The page
// keeps neither them nor the tree.
func parse(f file, text string, source []byte) (*Page, diag.List) {
	p := &Page{Path: f.path, Key: f.key, Lang: f.lang}
	r := &renderer{
		page: p, source: text, bytes: source, lines: textfile.NewLines(f.path, text), scratch: scratches.Get().(*scratch),
		anchors: map[string]diag.Pos{}, repeats: map[string]int{}, directiveText: map[*Directive][2]int{},
	}
	defer scratches.Put(r.scratch)
	r.html, r.text = r.html[:0], r.text[:0]

	fields, start := cutFrontMatter(text, r.lines, &r.problems)
	p.readMeta(fields, &r.problems)
	r.doc = markdown.Parse(source, start)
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
	r.finish()
	return p, r.problems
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
	outer := r.body
	r.body = nil
	render()
	r.flush()
	inner := r.body
	r.body = outer
	return inner
}

func (r *renderer) pos(node ast.Node) diag.Pos { return r.lines.Pos(node.Pos()) }

// finish divides the visible text, of which the page keeps one copy.
func (r *renderer) finish() {
	p, text := r.page, string(r.text)
	for i, start := range r.sections {
		stop := sectionStart{offset: len(text), source: len(r.source)}
		if i+1 < len(r.sections) {
			stop = r.sections[i+1]
		}
		source := bytes.TrimSpace(r.bytes[start.source:max(start.source, stop.source)])
		section := Section{start.heading, strings.TrimSpace(text[start.offset:stop.offset]), r.digest(source)}
		if section.Heading != nil {
			p.Words += countWords(section.Heading.Text)
		}
		if section.Heading != nil || len(source) > 0 {
			p.Sections = append(p.Sections, section)
		}
	}
	for d, span := range r.directiveText {
		d.Text = strings.TrimSpace(text[span[0]:span[1]])
	}
	p.Words += countWords(text)
	if len(p.Footnotes) > 0 {
		sortByPos(p.Headings, func(h *Heading) diag.Pos { return h.Pos })
		sortByPos(p.Links, func(l *Link) diag.Pos { return l.Pos })
		sortByPos(p.Code, func(c *Code) diag.Pos { return c.Pos })
		sortByPos(p.Directives, func(d *Directive) diag.Pos { return d.Pos })
	}
}

// digest hashes the words of some Markdown, without the ">" marks of blockquotes,
// which come and go with wrapping.
func (r *renderer) digest(source []byte) [6]byte {
	words, inWord := r.html[:0], false
	for line := range bytes.Lines(source) {
		for _, c := range bytes.TrimLeft(line, "> \t") {
			if c > ' ' {
				words, inWord = append(words, c), true
			} else if inWord {
				words, inWord = append(words, ' '), false
			}
		}
	}
	r.html = words[:0]
	sum := sha256.Sum256(words)
	return [6]byte(sum[:])
}

func sortByPos[T any](items []T, pos func(T) diag.Pos) {
	slices.SortStableFunc(items, func(a, b T) int {
		return cmp.Or(pos(a).Line-pos(b).Line, pos(a).Column-pos(b).Column)
	})
}

// countWords counts what stands between spaces and has a letter or a digit.
func countWords(text string) int {
	words, counted := 0, false
	for _, c := range text {
		switch {
		case c == ' ' || c == '\n' || c == '\t' || c == '\u00a0':
			counted = false
		case !counted && (c >= 'а' && c <= 'я' || unicode.IsLetter(c) || unicode.IsDigit(c)):
			words, counted = words+1, true
		}
	}
	return words
}

var escapes = [256]string{'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&quot;"}

// appendEscaped makes text safe between tags and in a double-quoted attribute.
func appendEscaped[Text string | []byte](dst []byte, text Text) []byte {
	start := 0
	for i := range len(text) {
		if entity := escapes[text[i]]; entity != "" {
			dst = append(append(dst, text[start:i]...), entity...)
			start = i + 1
		}
	}
	return append(dst, text[start:]...)
}

func escape(text string) string { return string(appendEscaped(nil, text)) }
