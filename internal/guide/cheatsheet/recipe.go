package cheatsheet

import (
	"fmt"
	"slices"

	"letopis/internal/page"
)

// A Recipe is one thing that the reader may want done.
type Recipe struct {
	Directive *page.Directive
	Heading   *page.Heading
	// Body is what follows the heading.
	Body page.Body
	// Label is its short name in the summary, or "".
	Label string
	// Risks are mildest first; there are none for risk=none.
	Risks []Risk
	// Needs has an item for each tool, or, on a page that declares no tools,
	// one with a nil Tool if the recipe names a version.
	Needs []Need
	// Differs says that some of its code or notes are for one tool only.
	Differs bool
}

// A Need is what a recipe asks of one tool.
type Need struct {
	Tool *Tool
	// Since is the oldest version that will do, or "".
	Since string
	// Missing says that all the recipe's code is for other tools.
	Missing bool
}

// Gravest returns the worst that the recipe can do.
func (r *Recipe) Gravest() Risk {
	if len(r.Risks) == 0 {
		return None
	}
	return r.Risks[len(r.Risks)-1]
}

// Partial reports whether some tool cannot follow the recipe at all.
func (r *Recipe) Partial() bool {
	return slices.ContainsFunc(r.Needs, func(n Need) bool { return n.Missing })
}

func (b *builder) readRecipe(d *page.Directive) {
	b.standsAlone(d)
	b.Add(d.Allow("risk", "since", "label"))
	for _, bare := range d.Args.All("") {
		b.Fail(bare.Pos, fmt.Sprintf("recipe does not know what %q is for", bare.Value),
			`write risk=state,infra with no spaces, and put a value that has spaces in quotation marks; `+
				`the title is a "###" heading on the next line`)
	}
	r := &Recipe{Directive: d, Label: d.Args.Value("label"), Risks: b.readRisks(d)}
	since := b.readVersions(d)
	if r.Heading, r.Body = d.Body.CutHeading(); r.Heading == nil {
		b.Fail(d.Pos, "this recipe has no title", `start it with a heading: "### What it does"`)
		return
	}

	// The tool of each block, with "" for a block that suits them all.
	var owners []string
	for part := range r.Body.All() {
		switch {
		case part.Code != nil:
			owners = append(owners, part.Code.Args.Value("only"))
			r.Differs = r.Differs || owners[len(owners)-1] != ""
		case part.Directive != nil && part.Directive.Name == "only":
			r.Differs = true
		}
	}
	for i, tool := range b.Tools {
		missing := len(owners) > 0 && !slices.Contains(owners, "") && !slices.Contains(owners, tool.Command)
		r.Needs = append(r.Needs, Need{tool, since.of(tool, i == 0), missing})
	}
	if len(b.Tools) == 0 && since[nil] != "" {
		r.Needs = []Need{{Since: since[nil]}}
	}
	b.Recipes = append(b.Recipes, r)
}
