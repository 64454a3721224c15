package page

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/diag"
)

func (r *renderer) code(n ast.Node) {
	start := len(r.text)
	for i := range n.Lines().Len() {
		line := n.Lines().At(i)
		r.text = append(r.text, line.Value(r.bytes)...)
	}
	c := &Code{Pos: r.pos(n), Text: string(r.text[start:])}
	if n.Lines().Len() > 0 {
		c.Pos = r.lines.Pos(n.Lines().At(0).Start)
	}
	if fence, ok := n.(*ast.FencedCodeBlock); ok && fence.Info != nil {
		r.readFence(c, fence.Info.Segment.Start, fence.Info.Segment.Stop)
	}
	if c.Lang == "mermaid" || c.Lang == "math" {
		r.problems.Warn(r.pos(n), c.Lang+" is not drawn, so the block is shown as code",
			`put a picture in its place, or call its language "text"`)
	}
	r.page.Code, r.codeStarts = append(r.page.Code, c), append(r.codeStarts, start)
	r.hole(Part{Code: c})
}

var (
	fenceKeys = []string{"file", "title", "mark", "only"}
	// braced finds {2,4-5}, and Hugo's {linenos=true,hl_lines=[2,"4-5"]}.
	braced     = regexp.MustCompile(`(?:^|\s)\{([^{}]*)\}(?:\s|$)`)
	hugoMarked = regexp.MustCompile(`hl_lines *= *(\[[^\]]*\]|"[^"]*"|[\d-]+)`)
	// bracedLang finds Pandoc's {.python} and R Markdown's {r}.
	bracedLang = regexp.MustCompile(`^\.?([a-zA-Z][\w+-]*)(?:[ ,]|$)`)
	hugoTitle  = regexp.MustCompile(`(?:title|filename) *= *"([^"]*)"`)
)

// readFence reads what follows the backticks, between two offsets of the source.
func (r *renderer) readFence(c *Code, start, stop int) {
	info := r.source[start:stop]
	end := strings.IndexFunc(info+" ", func(c rune) bool { return unicode.IsSpace(c) || c == '{' || c == '=' })
	if !strings.HasPrefix(info[end:], "=") {
		// Some sites take "js:app.js" for a language and a file.
		lang, file, _ := strings.Cut(strings.Clone(info[:end]), ":")
		c.Lang, c.File, start = strings.ToLower(strings.Trim(lang, `"`)), file, start+end
	}
	if start == stop {
		return
	}
	if m := braced.FindStringSubmatchIndex(r.source[start:stop]); m != nil {
		inside, pos := r.source[start+m[2]:start+m[3]], r.lines.Pos(start+m[2])
		if lang := bracedLang.FindStringSubmatch(inside); lang != nil && c.Lang == "" {
			c.Lang = strings.ToLower(lang[1])
		}
		if title := hugoTitle.FindStringSubmatch(inside); title != nil {
			c.File = title[1]
		}
		if lines := hugoMarked.FindStringSubmatch(inside); lines != nil {
			r.markLines(c, lines[1], pos)
		} else if !strings.ContainsFunc(inside, unicode.IsLetter) {
			r.markLines(c, inside, pos)
		}
		c.Args, start = r.parseArgs(start, start+m[0]), start+m[1]
	}
	c.Args = append(c.Args, r.parseArgs(start, stop)...)
	for _, arg := range c.Args {
		switch arg.Key {
		case "file", "title", "filename":
			c.File = arg.Value
		case "mark", "hl_lines":
			r.markLines(c, arg.Value, arg.Pos)
		case "only", "value", "label", "flag": // read by the directives that the block stands in
		case "":
			if arg.Value == "fragment" {
				c.Fragment = true
			} else {
				r.warnOfFenceArgument(arg.Pos, arg.Value, []string{"fragment", "file=NAME", "mark=LINES"})
			}
		default:
			r.warnOfFenceArgument(arg.Pos, arg.Key, fenceKeys)
		}
	}
}

func (r *renderer) warnOfFenceArgument(pos diag.Pos, name string, known []string) {
	r.problems.WarnInGroup("code arguments", pos,
		fmt.Sprintf("a code block has no argument %q", name), diag.Suggest(name, known))
}

// markLines reads a list such as "2,4-5".
func (r *renderer) markLines(c *Code, list string, pos diag.Pos) {
	count := strings.Count(c.Text, "\n")
	// edges[n] is how many ranges open at line n, less those that have just closed.
	// Walking each range instead would be quadratic for many long ones.
	edges := make([]int, count+2)
	isSeparator := func(c rune) bool { return strings.ContainsRune(`, []"`, c) }
	for _, item := range strings.FieldsFunc(strings.ReplaceAll(list, "–", "-"), isSeparator) {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		if number(from) < 1 || number(to) < number(from) || number(to) > count {
			r.problems.Warn(pos, fmt.Sprintf("cannot mark %q: the block has lines 1 to %d", item, count),
				"name lines as in mark=2,4-5")
			continue
		}
		edges[number(from)]++
		edges[number(to)+1]--
	}
	open := 0
	for line, edge := range edges {
		if open += edge; open > 0 {
			c.Marked = append(c.Marked, line)
		}
	}
	// A fence may name lines twice, in braces and in mark=.
	slices.Sort(c.Marked)
	c.Marked = slices.Compact(c.Marked)
}
