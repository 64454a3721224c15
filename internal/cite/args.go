package cite

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// reader reads the arguments of one directive and collects what is wrong.
type reader struct {
	*page.Directive
	problems diag.List
}

// read checks that the directive has only the given keys, each at most once;
// from and to may repeat.
func read(d *page.Directive, keys ...string) *reader {
	r := &reader{Directive: d, problems: d.Allow(keys...)}
	for _, key := range keys {
		all := d.Args.All(key)
		for i, arg := range all {
			if strings.TrimSpace(arg.Value) == "" {
				r.problems.Fail(arg.Pos, key+"= is empty", "give it a value, or remove it")
			} else if i > 0 && !slices.Contains([]string{"from", "to", "mark"}, key) {
				r.problems.Fail(arg.Pos, key+"= is given twice", "keep one")
			}
		}
	}
	return r
}

// day reads on=, which is zero when absent.
func (r *reader) day() time.Time {
	arg, _ := r.Args.Get("on")
	if arg.Value == "" {
		return time.Time{}
	}
	on, err := page.ParseDate(arg.Value)
	if err != nil {
		r.problems.Fail(arg.Pos, fmt.Sprintf("on=%s is not a day", arg.Value), page.DateHint)
	}
	return on
}

// nth reads nth=, which is zero when absent.
func (r *reader) nth() int {
	arg, _ := r.Args.Get("nth")
	if arg.Value == "" {
		return 0
	}
	n, err := strconv.Atoi(arg.Value)
	if err != nil || n < 1 {
		r.problems.Fail(arg.Pos, fmt.Sprintf("nth=%s is not a number from 1 up", arg.Value), "nth=1 is the earliest match")
		return 0
	}
	return n
}

// choice reads an argument that takes one of a few values.
func (r *reader) choice(key string, values ...string) string {
	arg, _ := r.Args.Get(key)
	if arg.Value != "" && !slices.Contains(values, arg.Value) {
		r.problems.Fail(arg.Pos, fmt.Sprintf("%s= cannot be %q", key, arg.Value), diag.Suggest(arg.Value, values))
	}
	return arg.Value
}

// words returns the bare arguments, with an @login set apart.
func (r *reader) words() (words page.Args, login string) {
	for _, arg := range r.Args.All("") {
		name, isLogin := strings.CutPrefix(arg.Value, "@")
		switch {
		case !isLogin:
			words = append(words, arg)
		case login != "" || name == "":
			r.problems.Fail(arg.Pos, r.Name+" takes one @login", "name the one person whom it is about")
		default:
			login = name
		}
	}
	return words, login
}

// stray reports bare words that the directive has no use for.
func (r *reader) stray(words page.Args) {
	if len(words) > 0 {
		r.problems.Fail(words[0].Pos, fmt.Sprintf("%s does not understand %q", r.Name, words[0].Value),
			`a value with spaces needs quotation marks: key="two words"`)
	}
}

// at is where the argument stands, or else the directive.
func at(d *page.Directive, key string) diag.Pos {
	if arg, ok := d.Args.Get(key); ok {
		return arg.Pos
	}
	return d.Pos
}
