package page

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/diag"
	"letopis/internal/page/markdown"
)

// attributeStart tells attributes from the code that a heading may end in, such as
// {...} or {count = 2}. A value that is a date marks a misspelt "date".
var attributeStart = regexp.MustCompile(`^(?:#[^\s.]|\.[a-z_]|(?i:date|id|class|style|title|lang|data-[a-z-]+) *=|` +
	`[\pL_-]+ *= *"?\d{1,4}[-./]\d\d[-./]\d\d)|\s#\pL\S*\s*$|\sdate=`)

// readBraces reads the braces that end a heading as its attributes, or else adds them to its words.
func (r *renderer) readBraces(h *Heading, n *ast.Heading) {
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		span, ok := child.(*markdown.Span)
		if !ok || span.Role != markdown.Attributes {
			continue
		}
		typed := r.source[span.Pos():]
		if at := span.Pos() + strings.Index(typed, span.Value); attributeStart.MatchString(span.Value) {
			r.readAttributes(h, r.parseArgs(at, at+len(span.Value)))
		} else {
			r.run.literal(typed[:strings.IndexByte(typed, '}')+1])
		}
	}
}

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
			r.problems.Warn(arg.Pos, fmt.Sprintf("a heading has no attribute %q", name),
				diag.Suggest(name, []string{"date", "#id"}))
		}
	}
}

func (r *renderer) readPeriod(h *Heading, arg Arg) {
	const hint = "write {date=2026-04-20}, or {date=2026-04-20..2026-05-01}"
	first, last, isRange := cutRange(arg.Value)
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
