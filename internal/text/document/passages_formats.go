package document

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// A passageFormat says how a format is read one passage at a time.
type passageFormat struct {
	// prepare does what must be done to the file as a whole. Lines keep their numbers.
	prepare func(content []byte) []byte
	read    func(out *builder, p *passage)
}

// A passage is a part of a file that is being read alone.
type passage struct {
	source []byte
	budget *budget
	// labels are those that the whole file defines, one to a line, and defines those that the passage does.
	labels  string
	defines []string
	// open says that the passage has an unclosed tag or link. That is read as plain text, so the probe would miss it.
	open bool
}

// cost is what the passage has taken from its budget, with its growth reckoned in steps.
func (p *passage) cost() int {
	whole := newBudget(p.source)
	return whole.steps - p.budget.steps + (whole.growth-p.budget.growth)*(baseSteps/baseGrowth)
}

func asItIs(content []byte) []byte { return content }

var (
	markdownPassages = passagesWith(markdownParser)
	mdxPassages      = passagesWith(mdxParser)
	wikiPassages     = &passageFormat{asItIs, func(out *builder, p *passage) { p.readWiki(out) }}
	plainPassages    = &passageFormat{asItIs, func(out *builder, p *passage) { readPlain(out, p.source) }}
)

func passagesWith(markdown parser.Parser) *passageFormat {
	return &passageFormat{withoutWrappers, func(out *builder, p *passage) { p.readMarkdown(markdown, out) }}
}

// The first character of a label says what it names.
const linkLabel, footnoteLabel = "[", "^"

func (p *passage) readMarkdown(markdown parser.Parser, out *builder) {
	pc := parser.NewContext()
	pc.Set(accountKey, &markdownAccount{budget: p.budget})
	for label := range strings.SplitSeq(p.labels, "\n") {
		// Only whether a link is defined matters to a wording, and not where it leads.
		if name, ok := strings.CutPrefix(label, linkLabel); ok {
			pc.AddReference(parser.NewReference([]byte(name), nil, nil))
		} else if name, ok := strings.CutPrefix(label, footnoteLabel); ok {
			footnoteLabels(pc)[name] = true
		}
	}
	// Giving the labels to every passage is work that reading the file whole does once.
	p.budget.steps -= len(p.labels)
	readTree(out, markdown.Parse(text.NewReader(p.source), parser.WithContext(pc)), p.source)
	if p.labels != "" {
		return
	}
	for _, link := range pc.References() {
		p.defines = append(p.defines, linkLabel+strings.ReplaceAll(string(link.Label()), "\n", " "))
	}
	notes, _ := pc.Get(footnoteLabelsKey).(map[string]bool)
	for name := range notes {
		p.defines = append(p.defines, footnoteLabel+name)
	}
}

func (p *passage) readWiki(out *builder) {
	wiki := wikiParser{source: p.source, budget: p.budget}
	tree := ast.NewDocument()
	wiki.blocks(tree, Range{0, len(p.source)})
	readTree(out, tree, p.source)
	p.open = wiki.unclosed
}
