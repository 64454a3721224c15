package page

import (
	"cmp"
	"fmt"
	"strings"

	"letopis/internal/diag"
)

// readAttributes reads the {#id date=FROM..TO} that may end a heading.
func (r *renderer) readAttributes(h *Heading, args Args) {
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg.Key == "date":
			// A date in words needs no quotation marks, so it takes the bare words after it.
			for i+1 < len(args) && args[i+1].Key == "" && !strings.HasPrefix(args[i+1].Value, "#") {
				i++
				arg.Value += " " + args[i].Value
			}
			r.readPeriod(h, arg)
		case arg.Key == "id":
			h.ID = arg.Value
		case arg.Key == "" && strings.HasPrefix(arg.Value, "#"):
			h.ID = arg.Value[1:]
		default:
			name := cmp.Or(arg.Key, arg.Value)
			r.problems.Warn(arg.Pos, fmt.Sprintf("a heading has no attribute %q", name), diag.Suggest(name, []string{"date", "#id"}))
		}
	}
}

func (r *renderer) readPeriod(h *Heading, arg Arg) {
	const hint = "write {date=2026-04-20}, or {date=2026-04-20..2026-05-01}"
	first, last, isRange := strings.Cut(strings.ReplaceAll(arg.Value, "…", ".."), "..")
	from, err := ParseDate(first)
	to := from
	if err == nil && isRange {
		to, err = ParseDate(last)
	}
	switch {
	case err != nil:
		r.problems.Fail(arg.Pos, err.Error(), hint)
	case to.Before(from):
		r.problems.Fail(arg.Pos, fmt.Sprintf("%q ends before it begins", arg.Value), hint)
	case to.Equal(from):
		h.From = from
	default:
		h.From, h.To = from, to
	}
}
