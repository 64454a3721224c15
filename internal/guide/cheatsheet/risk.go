package cheatsheet

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// A Risk is what following a recipe can change.
type Risk string

// None is for a setting or a language construct, which is never run.
const (
	None      Risk = "none"
	ReadOnly  Risk = "read-only"
	Files     Risk = "files"
	State     Risk = "state"
	Infra     Risk = "infra"
	Dangerous Risk = "dangerous"
)

// risks are the badges, mildest first.
var risks = []Risk{ReadOnly, Files, State, Infra, Dangerous}

// readRisks returns a recipe's badges, mildest first.
func (b *builder) readRisks(d *page.Directive) []Risk {
	var names []string
	for _, r := range risks {
		names = append(names, string(r))
	}
	names = append(names, string(None))
	arg, _ := d.Args.Get("risk")
	given := strings.Fields(strings.ReplaceAll(arg.Value, ",", " "))
	if len(given) == 0 {
		b.Fail(d.Pos, "this recipe does not state its risk", "add risk= with one or more of: "+strings.Join(names, ", "))
	}
	for _, name := range given {
		switch {
		case !slices.Contains(names, name):
			b.Fail(arg.Pos, fmt.Sprintf("unknown risk %q", name), diag.Suggest(name, names))
		case len(given) > 1 && (Risk(name) == None || Risk(name) == ReadOnly):
			b.Fail(arg.Pos, fmt.Sprintf("risk %s contradicts the others", name), "name only what the recipe changes")
		}
	}
	return slices.DeleteFunc(slices.Clone(risks), func(r Risk) bool { return !slices.Contains(given, string(r)) })
}

// Risks returns the badges that the recipes use, mildest first.
func (s *Sheet) Risks() []Risk {
	return slices.DeleteFunc(slices.Clone(risks), func(risk Risk) bool {
		return !slices.ContainsFunc(s.Recipes, func(r *Recipe) bool { return slices.Contains(r.Risks, risk) })
	})
}

// A Class holds the recipes whose gravest risk is the same.
type Class struct {
	Risk    Risk
	Recipes []*Recipe
}

// Summary sorts the recipes that have a risk into classes, mildest first.
func (s *Sheet) Summary() []Class {
	var classes []Class
	for _, risk := range risks {
		recipes := slices.DeleteFunc(slices.Clone(s.Recipes), func(r *Recipe) bool { return r.Gravest() != risk })
		if len(recipes) > 0 {
			classes = append(classes, Class{risk, recipes})
		}
	}
	return classes
}
