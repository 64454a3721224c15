// Package explainer turns a page's ladders into checked models.
//
// A ladder is a list of sources, weakest first, each of which sets the same
// value. Its one rule is that the last source in force wins; what the sources
// are, and their order, is the writer's data.
package explainer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// Directives are the names that this package reads.
var Directives = []string{"ladder", "rung", "sandbox"}

// An Explainer is all that the directives of one page say.
type Explainer struct {
	Ladders   []*Ladder
	Sandboxes []*Sandbox
}

// A Sandbox lets the reader switch a ladder's sources. Its body says what
// happens when they are all off.
type Sandbox struct {
	*page.Directive
	Ladder *Ladder
}

// builder collects a page's problems while its Explainer is filled in.
type builder struct {
	Explainer
	diag.List
}

// Build reads a page's ladders and sandboxes.
func Build(p *page.Page) (Explainer, diag.List) {
	var b builder
	for _, d := range p.Directives {
		switch d.Name {
		case "ladder":
			b.readLadder(d)
		case "rung":
			if d.Parent == nil || d.Parent.Name != "ladder" {
				b.Fail(d.Pos, "rung belongs directly inside a ladder",
					`open one with "::: ladder NAME", and close each rung with one ":::"`)
			}
		case "sandbox":
			b.readSandbox(d)
		}
	}
	b.warnOfStraySources(p)
	return b.Explainer, b.List
}

// sourceArgs returns the arguments of a fence that make sense only on a source.
func sourceArgs(code *page.Code) page.Args {
	return slices.Concat(code.Args.All("value"), code.Args.All("label"), code.Args.All("flag"))
}

func (b *builder) warnOfStraySources(p *page.Page) {
	inRung := map[*page.Code]bool{}
	for _, d := range p.Directives {
		if d.Name == "rung" {
			for part := range d.Body.All() {
				inRung[part.Code] = true
			}
		}
	}
	for _, code := range p.Code {
		if args := sourceArgs(code); len(args) > 0 && !inRung[code] {
			b.Warn(args[0].Pos, args[0].Key+"= means nothing outside a rung",
				`move the block into a "::: rung"; to name a block, use file=`)
		}
	}
}

func (b *builder) readLadder(d *page.Directive) {
	b.Add(d.Allow("command"))
	ladder := &Ladder{Directive: d, Command: d.Args.Value("command")}
	b.Ladders = append(b.Ladders, ladder)
	if bare := d.Args.All(""); len(bare) == 1 {
		ladder.Name = bare[0].Value
	} else {
		b.Fail(d.Pos, fmt.Sprintf("ladder takes one name, not %d", len(bare)),
			`name the value that its sources set: ::: ladder var.region command="terraform plan"`)
	}
	var stray page.Body
	for _, part := range d.Body {
		if part.Directive != nil && part.Directive.Name == "rung" {
			b.readRung(ladder, part.Directive)
		} else {
			stray = append(stray, part)
		}
	}
	if !stray.Blank() {
		b.Fail(d.Pos, "this ladder holds something that is in none of its rungs",
			`move it into a rung or out of the ladder; a ladder needs a ":::" of its own after the last rung`)
	}
	if len(ladder.Rungs) < 2 {
		b.Fail(d.Pos, "a ladder needs at least two rungs", `add "::: rung" for each source, weakest first`)
	}
}

func (b *builder) readRung(ladder *Ladder, d *page.Directive) {
	b.Add(d.Allow())
	rung := &Rung{Number: len(ladder.Rungs) + 1, ladder: ladder}
	ladder.Rungs = append(ladder.Rungs, rung)
	for _, bare := range d.Args.All("") {
		if bare.Value != "swappable" {
			b.Fail(bare.Pos, fmt.Sprintf("rung has no option %q", bare.Value),
				`its one option is swappable; its title is a "###" heading on the next line`)
			continue
		}
		rung.Swappable = true
	}
	if rung.Heading, rung.Body = d.Body.CutHeading(); rung.Heading == nil {
		b.Fail(d.Pos, "this rung has no title", `start it with a heading: "### The environment"`)
	}
	for part := range d.Body.All() {
		if part.Code != nil {
			b.readSource(rung, part.Code)
		}
	}
	switch {
	case len(rung.Sources) == 0:
		b.Fail(d.Pos, "this rung has no source",
			"give it a code block with value= on the fence: ```hcl file=a.tfvars value=eu-west-1")
	case len(rung.Sources) == 1 && rung.Swappable:
		b.Fail(d.Pos, "a swappable rung needs at least two sources",
			"add another code block with value=, or remove swappable")
	}
}

func (b *builder) readSource(rung *Rung, code *page.Code) {
	value, ok := code.Args.Get("value")
	if !ok {
		for _, arg := range sourceArgs(code) {
			b.Fail(arg.Pos, fmt.Sprintf("this block has %s= but no value=", arg.Key), "add value= with what it sets")
		}
		return
	}
	flag := code.Args.Value("flag")
	label := cmp.Or(code.Args.Value("label"), code.File, flag)
	source := &Source{Code: code, Value: value.Value, Flag: flag, Label: label}
	if !strings.Contains(code.Text, source.Value) {
		b.Fail(value.Pos, fmt.Sprintf("the value %q is not in this block", source.Value),
			"make value= say what the code sets")
	}
	if source.Label == "" {
		b.Fail(value.Pos, "this source has no name", "add label= or file= to the fence")
	} else if slices.ContainsFunc(rung.ladder.Sources(), func(s *Source) bool { return s.Label == source.Label }) {
		b.Fail(value.Pos, fmt.Sprintf("two sources are named %q", source.Label), "tell them apart with label=")
	}
	if flag != "" && rung.ladder.Command == "" {
		b.Fail(value.Pos, "flag= has no command to be added to", `give the ladder one: command="terraform plan"`)
	}
	rung.Sources = append(rung.Sources, source)
}

func (b *builder) readSandbox(d *page.Directive) {
	switch {
	case len(d.Args) > 0:
		b.Fail(d.Args[0].Pos, "sandbox takes no arguments", "it plays with the nearest ladder above")
	case len(b.Ladders) == 0:
		b.Fail(d.Pos, "this sandbox has no ladder above it", `move it below a "::: ladder"`)
	default:
		b.Sandboxes = append(b.Sandboxes, &Sandbox{d, b.Ladders[len(b.Ladders)-1]})
	}
}
