package document

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// withinBudget is an option that makes every part of a goldmark parser pay for
// its work. It must come after the options that add those parts.
type withinBudget struct{}

func (withinBudget) SetParserOption(c *parser.Config) {
	for i, p := range c.BlockParsers {
		c.BlockParsers[i].Value = paidBlocks{p.Value.(parser.BlockParser)}
	}
	for i, p := range c.InlineParsers {
		c.InlineParsers[i].Value = paidMarks{p.Value.(parser.InlineParser)}
	}
	for i, p := range c.ParagraphTransformers {
		switch p.Value {
		case parser.LinkReferenceParagraphTransformer:
			c.ParagraphTransformers[i].Value = paidDefinitions{parser.LinkReferenceParagraphTransformer}
		case extension.NewTableParagraphTransformer():
			c.ParagraphTransformers[i].Value = paidTables{extension.NewTableParagraphTransformer()}
		}
	}
	for i, p := range c.ASTTransformers {
		if p.Value == extension.NewTableASTTransformer() {
			c.ASTTransformers[i].Value = paidEscapedBars{extension.NewTableASTTransformer()}
		}
	}
}

// A markdownAccount is the budget of one parse, with what its prices depend on.
type markdownAccount struct {
	*budget
	footnotes int
}

var accountKey = parser.NewContextKey()

func accountOf(pc parser.Context) *markdownAccount { return pc.Get(accountKey).(*markdownAccount) }

// parseWithin runs a parser that has the option withinBudget.
func parseWithin(b *budget, p parser.Parser, source []byte) ast.Node {
	pc := parser.NewContext()
	pc.Set(accountKey, &markdownAccount{budget: b})
	return p.Parse(text.NewReader(source), parser.WithContext(pc))
}

type paidBlocks struct{ parser.BlockParser }

func (p paidBlocks) Open(parent ast.Node, r text.Reader, pc parser.Context) (ast.Node, parser.State) {
	// A list that is open must be given its items, and a paragraph has no marks.
	if len(pc.OpenedBlocks()) >= maxDepth && parent.Kind() != ast.KindList && p.Trigger() != nil {
		return nil, parser.NoChildren
	}
	node, state := p.BlockParser.Open(parent, r, pc)
	if node != nil && node.Kind() == east.KindFootnote {
		accountOf(pc).footnotes++
	}
	return node, state
}

// Continue pays for a blank line, for which goldmark keeps a record in each
// block that stays open across it.
func (p paidBlocks) Continue(node ast.Node, r text.Reader, pc parser.Context) parser.State {
	if kind := node.Kind(); kind == ast.KindList || kind == east.KindFootnote {
		if line, _ := r.PeekLine(); util.IsBlank(line) && !accountOf(pc).grow(len(pc.OpenedBlocks())) {
			return parser.Close
		}
	}
	return p.BlockParser.Continue(node, r, pc)
}

type paidMarks struct{ parser.InlineParser }

func (p paidMarks) Parse(parent ast.Node, r text.Reader, pc parser.Context) ast.Node {
	account := accountOf(pc)
	line, at := r.PeekLine()
	ahead := searchAhead(parent, line, at)
	if !account.affords(ahead) || !account.spend(account.searchBack(parent, line)) {
		return nil
	}
	node := p.InlineParser.Parse(parent, r, pc)
	// A search ahead that finds its end consumes what it scanned, so only one that
	// fails is work done twice.
	if node == nil || node.Kind() == ast.KindText {
		account.spend(ahead)
	}
	return node
}

// CloseBlock passes on the call by which the parser of links tidies up.
func (p paidMarks) CloseBlock(parent ast.Node, r text.Reader, pc parser.Context) {
	if closer, ok := p.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, r, pc)
	}
}

// searchBack is the most that goldmark looks at to pair the mark that line begins
// with: the nodes and lines of the block, and the footnotes.
func (a *markdownAccount) searchBack(block ast.Node, line []byte) int {
	switch line[0] {
	case '*', '_', '~', ']', '<':
		return block.ChildCount() + block.Lines().Len()
	case '[', '!':
		if bytes.HasPrefix(bytes.TrimPrefix(line, []byte("!")), []byte("[^")) {
			return a.footnotes + block.Lines().Len()
		}
	}
	return 0
}

// searchAhead is the most that goldmark scans to find where the construct that
// line begins with ends.
func searchAhead(block ast.Node, line []byte, at text.Segment) int {
	switch {
	case line[0] == '`', bytes.HasPrefix(line, []byte("<!")), bytes.HasPrefix(line, []byte("<?")):
		return block.Lines().At(block.Lines().Len()-1).Stop - at.Start
	case bytes.HasPrefix(line, []byte("](")):
		return len(line)
	case len(line) > freeSteps && !bytes.ContainsAny(line[1:freeSteps], ` "(),:;<>[]`):
		return len(line) // it may all be the start of an e-mail address
	}
	return 0
}

// paidDefinitions pays for a paragraph of "[label]: address" lines. Goldmark goes
// over the rest of them for each one, at several lines to a step.
type paidDefinitions struct{ parser.ParagraphTransformer }

func (p paidDefinitions) Transform(node *ast.Paragraph, r text.Reader, pc parser.Context) {
	const linesPerStep = 4
	lines := node.Lines()
	if lines.Len() > 0 {
		first := lines.At(0)
		mayDefine := bytes.HasPrefix(util.TrimLeftSpace(first.Value(r.Source())), []byte("["))
		if mayDefine && !accountOf(pc).spend(lines.Len()*lines.Len()/linesPerStep) {
			return
		}
	}
	p.ParagraphTransformer.Transform(node, r, pc)
}

// paidTables pays for a table before it is made. Every row gets as many cells as
// the line of hyphens has, however few were typed.
type paidTables struct{ parser.ParagraphTransformer }

func (p paidTables) Transform(node *ast.Paragraph, r text.Reader, pc parser.Context) {
	lines, cells := node.Lines(), 0
	for i := 1; i < lines.Len(); i++ {
		at := lines.At(i)
		if line := at.Value(r.Source()); len(bytes.TrimLeft(line, "|-: \t\r\n")) == 0 {
			columns := bytes.Count(bytes.Trim(line, "| \t\r\n"), []byte("|")) + 1
			cells = max(cells, columns*(lines.Len()-i))
		}
	}
	if accountOf(pc).grow(cells * len("<td></td>\n")) {
		p.ParagraphTransformer.Transform(node, r, pc)
	}
}

// paidEscapedBars pays for taking the backslash out of each \| in a table's code,
// which compares every one of them with every other.
type paidEscapedBars struct{ parser.ASTTransformer }

func (p paidEscapedBars) Transform(root *ast.Document, r text.Reader, pc parser.Context) {
	if bars := bytes.Count(r.Source(), []byte(`\|`)); accountOf(pc).spend(bars * bars) {
		p.ASTTransformer.Transform(root, r, pc)
	}
}

// payForAddresses pays for writing out each link of a tree. A reference link
// repeats an address that the text has only once, and one that cannot be paid for
// leads nowhere.
func (b *budget) payForAddresses(root ast.Node) {
	pay := func(address, title *[]byte) {
		if !b.grow(len(*address) + len(*title)) {
			*address, *title = nil, nil
		}
	}
	// The walker never fails.
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, ok := node.(*ast.Link); ok && entering {
			pay(&link.Destination, &link.Title)
		} else if image, ok := node.(*ast.Image); ok && entering {
			pay(&image.Destination, &image.Title)
		}
		return ast.WalkContinue, nil
	})
}
