// Package cheatsheet turns a page's recipes into a checked Sheet.
//
// The tools and placeholders are the writer's data. This package finds where
// each stands in the page's code and how a value must be quoted there; the
// quoting itself happens in the browser, in templates/js/quoting.js.
package cheatsheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// Directives are the names that this package reads.
var Directives = []string{"tool", "placeholder", "recipe", "only", "risks"}

// A Sheet is all that the directives of one page say.
type Sheet struct {
	Tools        []*Tool
	Placeholders []*Placeholder
	Recipes      []*Recipe
	Notes        []*Note
	// Blocks are the code blocks that have slots or belong to one tool.
	Blocks []*Block
	// Intro is the page up to its first group.
	Intro  page.Body
	Groups []Group
}

// A Tool is one of the programs that the reader chooses between.
type Tool struct {
	Command, Name string
	// Since is the oldest version that the page covers, or "".
	Since string
}

// A Placeholder is a word in the code that the reader replaces.
type Placeholder struct {
	Pos                  diag.Pos
	Name, Label, Example string
}

// A Group is a second-level heading and everything up to the next one.
type Group struct {
	Heading *page.Heading
	Body    page.Body
}

// A Note is text for the users of one tool.
type Note struct {
	*page.Directive
	Tool *Tool
}

// builder collects a page's problems while its Sheet is filled in.
type builder struct {
	*Sheet
	diag.List
}

// Build reads a page's directives. It returns nil for a page that is not a
// cheatsheet.
func Build(p *page.Page) (*Sheet, diag.List) {
	b := builder{Sheet: &Sheet{}}
	if p.Kind != page.Cheatsheet {
		for _, d := range p.Directives {
			if slices.Contains(Directives, d.Name) {
				b.Fail(d.Pos, d.Name+" belongs on a cheatsheet", `add "kind: cheatsheet" to the front matter`)
				break
			}
		}
		return nil, b.List
	}
	// Tools and placeholders are read first, so that a page may use one before it
	// declares it.
	for _, d := range p.Directives {
		switch d.Name {
		case "tool":
			b.declareTool(d)
		case "placeholder":
			b.declarePlaceholder(d)
		}
	}
	for _, code := range p.Code {
		b.readBlock(code)
	}
	for _, d := range p.Directives {
		switch d.Name {
		case "recipe":
			b.readRecipe(d)
		case "only":
			b.readNote(d)
		case "risks":
			b.checkSummary(d)
		}
	}
	b.warnOfUnused()
	b.divide(p.Body)
	return b.Sheet, b.List
}

var (
	commandName     = regexp.MustCompile(`^[A-Za-z_][\w.+-]*$`)
	placeholderName = regexp.MustCompile(`^[A-Z][A-Z0-9_]*$`)
)

// declaration returns the one bare argument of d and its body as plain text.
func (b *builder) declaration(d *page.Directive, example, exampleBody string) (name page.Arg, text string, ok bool) {
	b.standsAlone(d)
	hint := fmt.Sprintf("write it like this:\n::: %s %s\n%s\n:::", d.Name, example, exampleBody)
	bare, text := d.Args.All(""), strings.Join(strings.Fields(d.Text), " ")
	if len(bare) != 1 {
		b.Fail(d.Pos, fmt.Sprintf("%s takes one name, not %d", d.Name, len(bare)), hint)
		return page.Arg{}, "", false
	}
	if text == "" {
		b.Fail(d.Pos, fmt.Sprintf("%s %s does not say what readers should call it", d.Name, bare[0].Value), hint)
	}
	return bare[0], text, true
}

func (b *builder) declareTool(d *page.Directive) {
	b.Add(d.Allow("since"))
	command, name, ok := b.declaration(d, "tofu", "OpenTofu")
	switch {
	case !ok:
	case !commandName.MatchString(command.Value):
		b.Fail(command.Pos, fmt.Sprintf("%q is not the name of a command", command.Value),
			`give the one word that starts the command, such as "tofu"`)
	case b.tool(command.Value) != nil:
		b.Fail(command.Pos, fmt.Sprintf("tool %s is declared twice", command.Value), "remove one of them")
	default:
		tool := &Tool{Command: command.Value, Name: name}
		if since, ok := d.Args.Get("since"); ok && b.checkVersion(since.Pos, since.Value) {
			tool.Since = since.Value
		}
		b.Tools = append(b.Tools, tool)
	}
}

func (b *builder) declarePlaceholder(d *page.Directive) {
	b.Add(d.Allow("example"))
	name, label, ok := b.declaration(d, "ADDR", "Resource address")
	switch {
	case !ok:
	case !placeholderName.MatchString(name.Value):
		b.Fail(name.Pos, fmt.Sprintf("%q cannot name a placeholder", name.Value),
			"use upper-case Latin letters, digits and _, starting with a letter: NEW_ADDR")
	case b.isPlaceholder(name.Value):
		b.Fail(name.Pos, fmt.Sprintf("placeholder %s is declared twice", name.Value), "remove one of them")
	default:
		b.Placeholders = append(b.Placeholders, &Placeholder{d.Pos, name.Value, label, d.Args.Value("example")})
	}
}

func (b *builder) readNote(d *page.Directive) {
	b.Add(d.Allow())
	bare := d.Args.All("")
	switch {
	case d.Parent == nil || d.Parent.Name != "recipe":
		b.Fail(d.Pos, "only belongs directly inside a recipe",
			`move it there, or close the directive above it with ":::"`)
	case len(bare) != 1:
		b.Fail(d.Pos, fmt.Sprintf("only takes one tool, not %d", len(bare)),
			"name the tool by its command: ::: only tofu")
	case d.Body.Blank():
		b.Fail(d.Pos, "this note is empty", "say what is different about the tool, or remove the note")
	default:
		if tool := b.knownTool(bare[0].Pos, bare[0].Value); tool != nil {
			b.Notes = append(b.Notes, &Note{d, tool})
		}
	}
}

func (b *builder) checkSummary(d *page.Directive) {
	b.standsAlone(d)
	if len(d.Args) > 0 || !d.Body.Blank() {
		b.Fail(d.Pos, "risks takes no arguments and no text",
			`it is made from the recipes: close it with ":::" on the next line`)
	}
}

// standsAlone reports a directive that stands inside another. That usually means
// that the closing ":::" of the other was forgotten.
func (b *builder) standsAlone(d *page.Directive) {
	if d.Parent != nil {
		b.Fail(d.Pos, fmt.Sprintf("%s cannot stand inside %s", d.Name, d.Parent.Name),
			fmt.Sprintf(`close the %s of line %d with ":::"`, d.Parent.Name, d.Parent.Pos.Line))
	}
}

func (b *builder) warnOfUnused() {
	used := map[string]bool{}
	for _, block := range b.Blocks {
		for _, slot := range block.Slots {
			used[slot.Name] = true
		}
	}
	for _, p := range b.Placeholders {
		if !used[p.Name] {
			b.Warn(p.Pos, fmt.Sprintf("placeholder %s is in no code block", p.Name),
				"write it as a whole word in a block, with no $ before it, or remove it")
		}
	}
}

func (s *Sheet) divide(body page.Body) {
	current := &s.Intro
	for _, part := range body {
		if h := part.Heading; h != nil && h.Level == 2 && !h.Nested {
			s.Groups = append(s.Groups, Group{Heading: h})
			current = &s.Groups[len(s.Groups)-1].Body
		} else {
			*current = append(*current, part)
		}
	}
}

func (s *Sheet) tool(command string) *Tool {
	for _, t := range s.Tools {
		if t.Command == command {
			return t
		}
	}
	return nil
}

// knownTool returns the tool that the writer named, or reports that there is none.
func (b *builder) knownTool(pos diag.Pos, command string) *Tool {
	if tool := b.tool(command); tool != nil {
		return tool
	}
	hint := `declare each tool first, with "::: tool COMMAND"`
	if len(b.Tools) > 0 {
		var commands []string
		for _, t := range b.Tools {
			commands = append(commands, t.Command)
		}
		hint = diag.Suggest(command, commands)
	}
	b.Fail(pos, fmt.Sprintf("unknown tool %q", command), hint)
	return nil
}

func (s *Sheet) isPlaceholder(word string) bool {
	return slices.ContainsFunc(s.Placeholders, func(p *Placeholder) bool { return p.Name == word })
}
