package story

import (
	"cmp"
	"errors"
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

// asProblem gives an error a position, unless it has its own.
func asProblem(pos diag.Pos, err error) diag.Problem {
	problem := diag.Problem{Severity: diag.Error, Message: err.Error()}
	errors.As(err, &problem)
	if problem.File == "" {
		problem.Pos = pos
	}
	return problem
}

// A filter narrows a thread's comments or events by who and when.
type filter struct {
	login string
	on    time.Time
	nth   int
}

// admits allows a day either way, since writers read dates in their own zone.
func (f filter) admits(login string, when time.Time) bool {
	return (f.login == "" || answersTo(login, f.login)) &&
		(f.on.IsZero() || dayOf(when.UTC()).Sub(f.on).Abs() <= day)
}

// answersTo accepts a login as GitHub's page shows it: a bot's without its
// "[bot]", and a deleted account's as "ghost".
func answersTo(login, written string) bool {
	return strings.EqualFold(written, cmp.Or(login, ghost)) || strings.EqualFold(written+"[bot]", login)
}

// narrowing describes the filter as the end of a sentence.
func (f filter) narrowing() string {
	var s string
	if f.login != "" {
		s += " by @" + f.login
	}
	if !f.on.IsZero() {
		s += " within a day of " + isoDay(f.on)
	}
	return s
}

// pick chooses among the admitted candidates: the nth if that is given, or the
// only one, or the only one on the very day.
func pick[T any](f filter, candidates []T, when func(T) time.Time) (chosen T, ok bool) {
	if f.nth > 0 {
		candidates = candidates[min(f.nth-1, len(candidates)):min(f.nth, len(candidates))]
	} else if len(candidates) > 1 {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(c T) bool { return !dayOf(when(c).UTC()).Equal(f.on) })
	}
	if len(candidates) != 1 {
		return chosen, false
	}
	return candidates[0], true
}

// mostListed keeps an error about a common word to a screenful.
const mostListed = 6

// listing puts each item on a line of its own, numbered as nth= counts them.
func listing[T any](items []T, describe func(T) string) string {
	var b strings.Builder
	for i, item := range items[:min(len(items), mostListed)] {
		fmt.Fprintf(&b, "\n%d. %s", i+1, describe(item))
	}
	if len(items) > mostListed {
		fmt.Fprintf(&b, "\nand %d more", len(items)-mostListed)
	}
	return b.String()
}

// handle names a login in a message.
func handle(login string) string {
	if login == "" {
		return "a deleted user"
	}
	return "@" + login
}
