package highlight

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"mvdan.cc/sh/v3/syntax"
)

// An Input is one thing typed in a transcript.
type Input struct {
	// Syntax is Shell for a command and HCL for an expression.
	Syntax Syntax
	// Text has no prompts and no last line break.
	Text string
	// Line is the line of the block that Text starts on, counted from 1.
	Line int
	// Prompts holds, for each line of Text, the bytes of prompt taken off it.
	Prompts []int
}

// Inputs returns what is typed in a Console or HCLConsole transcript.
func Inputs(kind Syntax, text string) []Input {
	return canvas{text, make([]class, len(text))}.transcript(kind)
}

// secondPrompt is the shell's prompt for a continued command, and the only
// prompt of "terraform console".
const secondPrompt = "> "

// maxInputLines ends the search for the end of a command, so that many
// unclosed quotes cannot take quadratic time.
const maxInputLines = 500

var (
	// A bare "#" is not among the prompts: in docs it is far more often a comment.
	shellPrompt = regexp.MustCompile(`^(?:\([\w.-]+\) )?` +
		`(?:[$❯]|[\w.-]+@[\w.-]+(?::\S*)? ?[$#%]|\[[\w.-]+@[^\]]+\][$#]|~\S* ?\$)(?: |\r?\n|$)`)
	runsTool     = regexp.MustCompile(`\b(?:terraform|tofu|terragrunt)\s`)
	opensConsole = regexp.MustCompile(`^[^|]*\b(?:terraform|tofu)\s+(?:-\S+\s+)*console\b[^|<]*$`)
)

func (c canvas) transcript(kind Syntax) []Input {
	var inputs []Input
	lines := slices.Collect(c.lines())
	inConsole, afterTool := kind == HCLConsole, false
	for i := 0; i < len(lines); {
		line, ahead := lines[i], lines[i:min(len(lines), i+maxInputLines)]
		var input Input
		if first := len(strings.TrimRight(shellPrompt.FindString(line.text), "\r\n")); first > 0 {
			input = typed(Shell, ahead[:commandLines(ahead, first)], first)
			inConsole, afterTool = opensConsole.MatchString(input.Text), runsTool.MatchString(input.Text)
		} else if inConsole && strings.HasPrefix(line.text, secondPrompt) {
			input = typed(HCL, ahead[:expressionLines(ahead)], len(secondPrompt))
		} else {
			switch {
			case afterTool || inConsole:
				line.planLine(output)
			case strings.HasPrefix(line.text, "#"):
				line.fill(comment)
			default:
				line.fill(output)
			}
			i++
			continue
		}
		input.Line = i + 1
		i += len(input.Prompts)
		if strings.TrimSpace(input.Text) != "" {
			inputs = append(inputs, input)
		}
	}
	return inputs
}

// promptOf gives the length of the prompt on an input's nth line.
func promptOf(lines []canvas, n, first int) int {
	switch text := lines[n].text; {
	case n == 0:
		return first
	// The second line shows whether this transcript prints second prompts at all.
	case !strings.HasPrefix(lines[1].text, ">"):
		return 0
	case strings.HasPrefix(text, secondPrompt):
		return len(secondPrompt)
	case strings.TrimRight(text, "\r\n") == ">":
		return 1
	}
	return 0
}

// typed paints the lines of one input, and returns it.
func typed(kind Syntax, lines []canvas, first int) Input {
	input := Input{Syntax: kind}
	var text strings.Builder
	for n, line := range lines {
		input.Prompts = append(input.Prompts, promptOf(lines, n, first))
		text.WriteString(line.text[input.Prompts[n]:])
	}
	whole := canvas{text.String(), make([]class, text.Len())}
	if kind == Shell {
		whole.shell()
	} else {
		whole.chroma(hclLexer)
	}
	rest := whole.classes
	for n, line := range lines {
		line.paint(0, input.Prompts[n], prompt)
		rest = rest[copy(line.classes[input.Prompts[n]:], rest):]
	}
	input.Text = strings.TrimRight(whole.text, "\r\n")
	return input
}

// commandLines says how many lines the command on the first of them takes.
func commandLines(lines []canvas, first int) int {
	parser := shellParsers.Get().(*syntax.Parser)
	defer shellParsers.Put(parser)
	keys := keyboard{parser: parser, lines: lines, first: first}
	if _, err := parser.Parse(&keys, ""); err == nil {
		return keys.count
	}
	// A command that does not parse continues only after a backslash.
	count := 1
	for count < len(lines) && strings.HasSuffix(strings.TrimRight(lines[count-1].text, "\r\n"), `\`) {
		count++
	}
	return count
}

// A keyboard types lines into a parser for as long as it asks for more of the
// same command, as a person does at a shell.
type keyboard struct {
	parser       *syntax.Parser
	lines        []canvas
	first, count int
	pending      string
}

func (k *keyboard) Read(p []byte) (int, error) {
	if k.pending == "" {
		if k.count == len(k.lines) || k.count > 0 && !k.parser.Incomplete() {
			return 0, io.EOF
		}
		k.pending = MaskPlaceholders(k.lines[k.count].text[promptOf(k.lines, k.count, k.first):])
		k.count++
	}
	n := copy(p, k.pending)
	k.pending = k.pending[n:]
	return n, nil
}

// expressionLines says how many lines it takes for an expression's brackets to
// close, or 1 if they never do.
func expressionLines(lines []canvas) int {
	depth := 0
	for n, line := range lines {
		text := line.text[promptOf(lines, n, len(secondPrompt)):]
		tokens, _ := hclsyntax.LexConfig([]byte(text), "", hcl.InitialPos)
		for _, token := range tokens {
			switch token.Type {
			case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen:
				depth++
			case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen:
				depth--
			}
		}
		if depth <= 0 {
			return n + 1
		}
	}
	return 1
}
