package snippet

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"letopis/internal/diag"
)

var toolNames = []string{"terraform", "tofu"}

var wrappers = []string{"doas", "env", "exec", "nice", "nohup", "sudo", "time", "timeout", "watch", "xargs"}

// IsWrapper reports whether a program runs the command that follows its own
// options. The shell's "command" is left out: with -v it runs nothing.
func IsWrapper(program string) bool { return slices.Contains(wrappers, program) }

var (
	// wrapperOption is a flag, an assignment, a number, a duration or xargs's {}.
	wrapperOption = regexp.MustCompile(`^(?:-|\w+=|\d|\{\}$)`)
	// blank matches what a reader is meant to replace: ADDR, a masked <address>,
	// [options] or "...".
	blank = regexp.MustCompile(`^(?:[A-Z][A-Z0-9_]*$|___|\[|\.\.\.$|…$)`)
)

// A word is an argument of a command, as far as it is known without a shell.
type word struct {
	pos diag.Pos
	// text is unquoted, and stops where an expansion starts.
	text string
	// cut says that there was such an expansion.
	cut bool
}

// known reports whether the word is exactly what the tool will be given.
func (w word) known() bool { return !w.cut && !blank.MatchString(w.text) }

// mayBeFlags reports whether the word may stand for any flags: it is an expansion, [options] or "...".
func (w word) mayBeFlags() bool {
	expands := w.cut && (w.text == "" || w.text[0] == '-')
	return expands || strings.HasPrefix(w.text, "[") || w.text == "..." || w.text == "…"
}

// commands returns the arguments of each call of terraform or tofu, wherever it
// stands: in a pipeline, a loop, a function or a $(…).
func (e example) commands() [][]word {
	file, _ := e.parseShell()
	if file == nil {
		return nil
	}
	var commands [][]word
	syntax.Walk(file, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.CallExpr); ok {
			if args, ok := toolArguments(call.Args); ok {
				words := make([]word, len(args))
				for i, arg := range args {
					words[i].pos = e.pos(int(arg.Pos().Offset()))
					words[i].text, words[i].cut = literal(arg.Parts)
				}
				commands = append(commands, words)
			}
		}
		return true
	})
	return commands
}

func toolArguments(words []*syntax.Word) ([]*syntax.Word, bool) {
	for i, w := range words {
		name := programName(w.Parts)
		switch {
		case slices.Contains(toolNames, strings.TrimSuffix(path.Base(name), ".exe")) && !strings.Contains(name, "="):
			return words[i+1:], true
		case IsWrapper(name), i > 0 && wrapperOption.MatchString(name):
		default:
			return nil, false
		}
	}
	return nil, false
}

// programName returns the program that a word names. For a variable with a
// default, such as "${TF:-terraform}", that is the default.
func programName(parts []syntax.WordPart) string {
	if len(parts) == 1 {
		switch part := parts[0].(type) {
		case *syntax.DblQuoted:
			return programName(part.Parts)
		case *syntax.ParamExp:
			e := part.Exp
			if e != nil && e.Word != nil && (e.Op == syntax.DefaultUnset || e.Op == syntax.DefaultUnsetOrNull) {
				return programName(e.Word.Parts)
			}
		}
	}
	text, _ := literal(parts)
	return text
}

func literal(parts []syntax.WordPart) (text string, cut bool) {
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text += part.Value
		case *syntax.SglQuoted:
			text += part.Value
		case *syntax.DblQuoted:
			inner, cut := literal(part.Parts)
			if text += inner; cut {
				return text, true
			}
		default:
			return text, true
		}
	}
	return text, false
}
