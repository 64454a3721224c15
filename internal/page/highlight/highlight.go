// Package highlight colours code blocks.
//
// HCL is read by HCL's own scanner and shell by a real shell parser; sessions
// in a terminal, plans and diffs are read line by line; any other language goes
// to chroma. Each of them only assigns a class to every byte, so the text that
// comes out is always the text that went in.
package highlight

import (
	"html/template"
	"strings"
)

// MaxBytes is the longest block that is parsed. The parsers recurse, and a
// page of nothing but brackets must not exhaust the stack.
const MaxBytes = 128 << 10

// A Block is a coloured code block.
type Block struct {
	// HTML is the inside of <code>. Its classes are styled in tokens.css.
	HTML template.HTML
	// Copy is what a reader would type, where that is not the whole text: the
	// commands of a transcript, without prompts or output.
	Copy string
}

// Code colours text as the language that its fence names, and marks the given
// lines, counted from 1. An unknown language is left plain. It is safe for
// concurrent use.
func Code(lang, text string, marked []int) Block {
	c, typed := painted(lang, text)
	return Block{HTML: c.html(marked), Copy: strings.Join(typed, "\n")}
}

// painted gives each byte of text its class. It also returns the commands of a transcript.
func painted(lang, text string) (c canvas, typed []string) {
	c = canvas{text, make([]class, len(text))}
	if len(text) <= MaxBytes {
		switch syntax := SyntaxOf(lang, text); syntax {
		case HCL:
			c.chroma(hclLexer)
		case Shell:
			c.shell()
		case Console, HCLConsole:
			for _, input := range c.transcript(syntax) {
				typed = append(typed, input.Text)
			}
		case Plan:
			c.plan()
		case Diff:
			c.diff()
		case Other:
			c.chroma(lexerFor(lang))
		}
	}
	return c, typed
}

// Syntax is the way a block is read.
type Syntax int

// Console is a session in a shell, and HCLConsole one in "terraform console".
const (
	Other Syntax = iota
	HCL
	Shell
	Console
	HCLConsole
	Plan
	Diff
)

// SyntaxOf says how a block is read. A block that opens with a prompt is a
// transcript, even if its fence names only the language that is typed there.
func SyntaxOf(lang, text string) Syntax {
	opening := strings.TrimLeft(text, "\r\n")
	switch strings.ToLower(lang) {
	case "hcl", "tf", "terraform", "tfvars", "tofu", "opentofu":
		if strings.HasPrefix(opening, secondPrompt) {
			return HCLConsole
		}
		return HCL
	case "sh", "bash", "shell", "zsh", "ksh":
		if strings.HasPrefix(opening, "$ ") {
			return Console
		}
		return Shell
	case "console", "shell-session", "shellsession", "sh-session", "bash-session", "terminal":
		if strings.HasPrefix(opening, secondPrompt) {
			return HCLConsole
		}
		return Console
	case "terraform-console", "tofu-console":
		return HCLConsole
	case "plan", "terraform-plan", "tofu-plan", "tfplan":
		return Plan
	case "diff", "patch", "udiff":
		return Diff
	}
	return Other
}
