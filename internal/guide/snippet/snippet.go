// Package snippet checks the examples in a site's code blocks: that HCL and
// shell parse, and that a real terraform or tofu knows every subcommand and
// flag. No example is ever run. A block marked as a fragment is left alone.
package snippet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/sourcegraph/conc/iter"
	"mvdan.cc/sh/v3/syntax"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/page/highlight"
)

const fragmentHint = `if the block is incomplete or wrong on purpose, add "fragment" after its language`

// Check parses every HCL and shell example of the pages.
func Check(pages []*page.Page) diag.List {
	return slices.Concat(iter.Map(pages, func(p **page.Page) diag.List { return checkPage(*p) })...)
}

func checkPage(p *page.Page) diag.List {
	var problems diag.List
	for _, code := range p.Code {
		// A cheatsheet declares its own tools, and the build has already checked only= against them.
		if p.Kind != page.Cheatsheet {
			problems.Add(checkTool(code))
		}
		problems.Add(checkBlock(code))
	}
	return problems
}

func checkTool(code *page.Code) diag.List {
	var problems diag.List
	if only, ok := code.Args.Get("only"); ok && !slices.Contains(toolNames, only.Value) {
		problems.Fail(only.Pos, fmt.Sprintf("only=%s names no tool", only.Value), diag.Suggest(only.Value, toolNames))
	}
	return problems
}

func checkBlock(code *page.Code) diag.List {
	var problems diag.List
	tooLong := len(code.Text) > highlight.MaxBytes
	if tooLong && !code.Fragment && highlight.SyntaxOf(code.Lang, code.Text) != highlight.Other {
		problems.Warn(code.Pos,
			fmt.Sprintf("a block of over %d KiB is neither coloured nor checked", highlight.MaxBytes>>10),
			`split it, link to it as a file, or add "fragment" after its language`)
	}
	for _, e := range examplesOf(code) {
		if e.Syntax == highlight.HCL {
			problems.Add(e.checkHCL())
		} else {
			_, failures := e.parseShell()
			problems.Add(failures)
		}
	}
	return problems
}

// An example is a whole block, or one input of a transcript.
type example struct {
	highlight.Input
	code *page.Code
}

func examplesOf(code *page.Code) []example {
	if code.Fragment || len(code.Text) > highlight.MaxBytes {
		return nil
	}
	var examples []example
	switch kind := highlight.SyntaxOf(code.Lang, code.Text); kind {
	case highlight.HCL, highlight.Shell:
		examples = append(examples, example{highlight.Input{Syntax: kind, Text: code.Text, Line: 1}, code})
	case highlight.Console, highlight.HCLConsole:
		for _, input := range highlight.Inputs(kind, code.Text) {
			examples = append(examples, example{input, code})
		}
	}
	return examples
}

// pos says where a byte of the example stands in the Markdown file. What is
// missing at the end is placed on the last line, not on the closing fence.
func (e example) pos(offset int) diag.Pos {
	text := strings.TrimRight(e.Text, "\r\n")
	before := text[:min(offset, len(text))]
	line := strings.Count(before, "\n")
	pos := e.code.Pos
	pos.Line += e.Line - 1 + line
	pos.Column = max(pos.Column, 1) + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	if line < len(e.Prompts) {
		pos.Column += e.Prompts[line]
	}
	return pos
}

// checkHCL accepts an example that parses as it stands, or with its blanks filled.
func (e example) checkHCL() diag.List {
	problems := e.parseHCL(e.Text)
	if len(problems) > 0 && anyBlank.MatchString(e.Text) {
		return e.parseHCL(fillBlanks(e.Text))
	}
	return problems
}

// parseHCL accepts a file or an expression. If the text is neither, it reports
// the error for whichever it looks like.
func (e example) parseHCL(text string) diag.List {
	// Some of HCL's messages name a line, and that must be counted in the page, not in
	// the example.
	source, start := []byte(text+"\n"), hcl.Pos{Line: e.pos(0).Line, Column: 1}
	_, asFile := hclsyntax.ParseConfig(source, e.code.Pos.File, start)
	// "<KEY> = <VALUE>" on two lines stands for two different keys.
	asFile = slices.DeleteFunc(asFile, func(d *hcl.Diagnostic) bool {
		return d.Summary == "Attribute redefined" && e.Text[d.Subject.Start.Byte] != source[d.Subject.Start.Byte]
	})
	if !asFile.HasErrors() {
		return nil
	}
	_, asExpression := hclsyntax.ParseExpression(source, e.code.Pos.File, start)
	if !asExpression.HasErrors() {
		return nil
	}
	failure := asFile[0]
	if !opensAsFile(source) {
		failure = asExpression[0]
	}
	offset := 0
	if failure.Subject != nil {
		offset = failure.Subject.Start.Byte
	}
	var problems diag.List
	problems.Fail(e.pos(offset), "this HCL does not parse: "+failure.Summary,
		strings.TrimSpace(strings.ReplaceAll(failure.Detail, "\n\n", "\n")+"\n"+fragmentHint))
	return problems
}

// opensAsFile reports whether HCL begins with an argument or a block.
func opensAsFile(source []byte) bool {
	tokens, _ := hclsyntax.LexConfig(source, "", hcl.InitialPos)
	tokens = slices.DeleteFunc(tokens, func(t hclsyntax.Token) bool {
		return t.Type == hclsyntax.TokenComment || t.Type == hclsyntax.TokenNewline
	})
	if tokens[0].Type != hclsyntax.TokenIdent {
		return false
	}
	switch tokens[1].Type { // there is always an EOF
	case hclsyntax.TokenEqual, hclsyntax.TokenOBrace, hclsyntax.TokenOQuote, hclsyntax.TokenIdent:
		return true
	}
	return false
}

func (e example) parseShell() (*syntax.File, diag.List) {
	variant := syntax.LangBash
	if strings.EqualFold(e.code.Lang, "zsh") {
		variant = syntax.LangZsh
	}
	parser := syntax.NewParser(syntax.Variant(variant))
	file, err := parser.Parse(strings.NewReader(highlight.MaskPlaceholders(e.Text)), "")
	if err != nil {
		// Only now may <two words> be a blank: "sort <in >out" looks much the same.
		file, err = parser.Parse(strings.NewReader(anyBlank.ReplaceAllStringFunc(e.Text, asName)), "")
	}
	if err == nil {
		return file, nil
	}
	at, message := syntax.Pos{}, err.Error()
	if failure, ok := errors.AsType[syntax.ParseError](err); ok {
		at, message = failure.Pos, failure.Text
	} else if failure, ok := errors.AsType[syntax.LangError](err); ok {
		at, message = failure.Pos, strings.TrimPrefix(message, failure.Pos.String()+": ")
	}
	var problems diag.List
	problems.Fail(e.pos(int(at.Offset())), "this shell example does not parse: "+message,
		"commands mixed with their output belong in a \"console\" block, each after \"$ \"\n"+fragmentHint)
	return nil, problems
}
