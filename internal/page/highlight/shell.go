package highlight

import (
	"regexp"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"
)

// A parser carries kilobytes of buffers, more than most blocks have text.
var shellParsers = sync.Pool{New: func() any { return syntax.NewParser(syntax.KeepComments(true)) }}

// placeholder is a blank for the reader to fill, as manuals write it: <address>.
var placeholder = regexp.MustCompile(`<\pL[\pL\pN_.:/-]*>`)

// MaskPlaceholders overwrites each <placeholder>, which a shell would take for
// two redirections, with as many bytes of a plain word.
func MaskPlaceholders(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		return strings.Repeat("_", len(found))
	})
}

func (c canvas) shell() {
	masked := MaskPlaceholders(c.text)
	parser := shellParsers.Get().(*syntax.Parser)
	file, err := parser.Parse(strings.NewReader(masked), "")
	shellParsers.Put(parser)
	if err != nil {
		c.chroma(lexerFor("bash"))
		return
	}
	// A node is visited before its children, which paint over it.
	syntax.Walk(file, func(node syntax.Node) bool {
		c.shellNode(node)
		return true
	})
	if masked != c.text {
		for _, span := range placeholder.FindAllStringIndex(c.text, -1) {
			if with := c.classes[span[0]]; with != str && with != comment {
				c.paint(span[0], span[1], variable)
			}
		}
	}
}

func (c canvas) shellNode(node syntax.Node) {
	switch n := node.(type) {
	case *syntax.Comment:
		c.paintNode(n, comment)
	case *syntax.SglQuoted, *syntax.DblQuoted:
		c.paintNode(n, str)
	case *syntax.ParamExp, *syntax.ArithmExp:
		c.paintNode(n, variable)
	case *syntax.CmdSubst:
		c.paintNode(n, plain)
		c.paintWord(n.Left, "$(", "`")
		c.paintWord(n.Right, ")", "`")
	case *syntax.Assign:
		if n.Name != nil {
			c.paintNode(n.Name, variable)
		}
	case *syntax.Redirect:
		c.paintWord(n.OpPos, n.Op.String())
		if n.Hdoc != nil {
			c.paintNode(n.Word, str)
			c.paintNode(n.Hdoc, str)
		}
	case *syntax.CallExpr:
		c.shellCall(n.Args)
	case *syntax.FuncDecl:
		if n.Name != nil {
			c.paintNode(n.Name, function)
		}
	case *syntax.DeclClause:
		c.paintNode(n.Variant, keyword)
	case *syntax.BinaryCmd:
		c.paintWord(n.OpPos, n.Op.String())
	case *syntax.IfClause:
		c.paintWord(n.Position, "if", "elif", "else")
		c.paintWord(n.ThenPos, "then")
		c.paintWord(n.FiPos, "fi")
	case *syntax.WhileClause:
		c.paintWord(n.WhilePos, "while", "until")
		c.paintWord(n.DoPos, "do")
		c.paintWord(n.DonePos, "done")
	case *syntax.ForClause:
		c.paintWord(n.ForPos, "for", "select")
		c.paintWord(n.DoPos, "do")
		c.paintWord(n.DonePos, "done")
	case *syntax.WordIter:
		c.paintNode(n.Name, variable)
		c.paintWord(n.InPos, "in")
	case *syntax.CaseClause:
		c.paintWord(n.Case, "case")
		c.paintWord(n.In, "in")
		c.paintWord(n.Esac, "esac")
	case *syntax.TimeClause:
		c.paintWord(n.Time, "time")
	}
}

// shellCall paints a command's name and the names of its flags.
func (c canvas) shellCall(words []*syntax.Word) {
	for i, word := range words {
		lit, ok := word.Parts[0].(*syntax.Lit)
		switch {
		case !ok:
		case i == 0:
			c.paintNode(word, function)
		case strings.HasPrefix(lit.Value, "-"):
			name, _, _ := strings.Cut(lit.Value, "=")
			from := int(lit.Pos().Offset())
			c.paint(from, from+len(name), attribute)
		}
	}
}

func (c canvas) paintNode(node syntax.Node, with class) {
	c.paint(int(node.Pos().Offset()), int(node.End().Offset()), with)
}

// paintWord paints as a keyword whichever of the words stands at pos.
func (c canvas) paintWord(pos syntax.Pos, words ...string) {
	from := min(int(pos.Offset()), len(c.text))
	for _, word := range words {
		if pos.IsValid() && strings.HasPrefix(c.text[from:], word) {
			c.paint(from, from+len(word), keyword)
			return
		}
	}
}
