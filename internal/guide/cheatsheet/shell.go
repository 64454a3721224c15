package cheatsheet

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"letopis/internal/guide/snippet"
)

// shellSlots finds the placeholders of a script and, if asked, its tools' commands.
func (s *Sheet) shellSlots(text string, commands bool) ([]Slot, error) {
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		return nil, err
	}
	f := shellFinder{sheet: s, text: text, commands: commands}
	f.walk(file, Word)
	return inOrder(f.found), nil
}

type shellFinder struct {
	sheet    *Sheet
	text     string
	commands bool
	found    []Slot
}

// walk finds the slots under root. Those in root's own literal text get the given
// place.
func (f *shellFinder) walk(root syntax.Node, place Place) {
	// Whatever is nested in an unquotable place is unquotable too.
	within := func(inner Place) Place {
		if place == unquotable {
			return unquotable
		}
		return inner
	}
	syntax.Walk(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.CallExpr:
			f.command(n)
		case *syntax.Lit:
			f.literal(n.Pos().Offset(), n.End().Offset(), place)
		case *syntax.SglQuoted:
			if n.Dollar {
				f.literal(n.Pos().Offset(), n.End().Offset(), within(DollarQuotes))
			} else {
				f.literal(n.Pos().Offset(), n.End().Offset(), within(SingleQuotes))
			}
		case *syntax.DblQuoted:
			walkEach(f, n.Parts, within(DoubleQuotes))
			return false
		case *syntax.CmdSubst:
			if n.Backquotes {
				walkEach(f, n.Stmts, unquotable)
			} else {
				walkEach(f, n.Stmts, within(Word))
			}
			return false
		case *syntax.Assign:
			// The name on the left is a variable's even if it is spelled like a placeholder,
			// so only the value is searched.
			if n.Value != nil {
				f.walk(n.Value, place)
			}
			if n.Array != nil {
				f.walk(n.Array, place)
			}
			return false
		case *syntax.WordIter:
			walkEach(f, n.Items, place)
			return false
		case *syntax.Redirect:
			if n.Hdoc == nil {
				return true
			}
			if delimiter := n.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
				f.walk(n.Hdoc, within(Verbatim))
			} else {
				f.walk(n.Hdoc, within(HereDocument))
			}
			return false
		case *syntax.ParamExp:
			if n.Param != nil {
				f.literal(n.Param.End().Offset(), n.End().Offset(), unquotable)
			}
			return false
		case *syntax.ArithmExp, *syntax.ArithmCmd, *syntax.LetClause, *syntax.CStyleLoop, *syntax.ExtGlob:
			f.literal(n.Pos().Offset(), n.End().Offset(), unquotable)
			return false
		}
		return true
	})
}

func walkEach[Node syntax.Node](f *shellFinder, nodes []Node, place Place) {
	for _, node := range nodes {
		f.walk(node, place)
	}
}

func (f *shellFinder) literal(start, end uint, place Place) {
	if start < end && int(end) <= len(f.text) {
		f.found = append(f.found, f.sheet.placeholdersIn(f.text, int(start), int(end), place)...)
	}
}

// command finds the tool that a call runs, itself or through a wrapper.
func (f *shellFinder) command(call *syntax.CallExpr) {
	if !f.commands || len(call.Args) == 0 {
		return
	}
	candidates := call.Args[:1]
	if program := call.Args[0].Lit(); program == "command" || snippet.IsWrapper(program) {
		candidates = call.Args[1:]
	}
	for _, word := range candidates {
		name, start := word.Lit(), int(word.Pos().Offset())
		if f.sheet.tool(name) != nil && !f.sheet.isPlaceholder(name) && strings.HasPrefix(f.text[start:], name) {
			f.found = append(f.found, Slot{start, name, Command})
			return
		}
	}
}
