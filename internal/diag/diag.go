// Package diag describes a problem as data: where it is, what is wrong, and
// what to do next. Packages collect problems in a List instead of stopping at
// the first, so that one run reports them all. It also has the few helpers with
// which messages are worded, such as Suggest and Plural.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Pos is a place in a file of the site. File is relative to the site's root,
// with forward slashes. Line and Column count from 1, the column in
// characters; zero means unknown.
type Pos struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

// String gives "file:line:column", without the parts that are unknown.
func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Severity says whether a problem stops the command.
type Severity string

// An Error stops a build; a Warning does so only under --strict.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Problem is one thing wrong with the input. Message says what; Hint, which
// may take several lines, gives the next step.
type Problem struct {
	Pos
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Hint     string   `json:"hint,omitempty"`
	// Group is shared by warnings of one kind that differ in their words; see List.Grouped.
	Group string `json:"-"`
}

// Failure is an error that has no place in a file, or whose place the caller knows.
func Failure(message, hint string) Problem {
	return Problem{Severity: Error, Message: message, Hint: hint}
}

// From turns an error into a problem. An error that wraps a Problem keeps that
// problem's place and hint.
func From(err error) Problem {
	problem, ok := errors.AsType[Problem](err)
	if !ok {
		problem.Message = err.Error()
	}
	problem.Severity = cmp.Or(problem.Severity, Error)
	return problem
}

// At places a problem at pos, unless it is about a file of its own.
func (p Problem) At(pos Pos) Problem {
	if p.File == "" {
		p.Pos = pos
	}
	return p
}

// About starts the message with what the problem concerns, such as a thread.
// A problem that names a file of its own needs no other subject.
func (p Problem) About(subject string) Problem {
	if p.File == "" {
		p.Message = subject + ": " + p.Message
	}
	return p
}

// Error gives the problem as a terminal shows it. Messages quote fetched text,
// so control characters are made harmless.
func (p Problem) Error() string {
	var b strings.Builder
	if p.File != "" {
		b.WriteString(p.String() + ": ")
	}
	if p.Severity == Warning {
		b.WriteString("warning: ")
	}
	b.WriteString(strings.ReplaceAll(p.Message, "\n", "\n    "))
	if p.Hint != "" {
		b.WriteString("\n  hint: " + strings.ReplaceAll(p.Hint, "\n", "\n        "))
	}
	return Printable(b.String())
}

// A List collects the problems of one run.
type List []Problem

// Fail adds an error.
func (l *List) Fail(pos Pos, message, hint string) {
	*l = append(*l, Problem{Pos: pos, Severity: Error, Message: message, Hint: hint})
}

// Warn adds a warning.
func (l *List) Warn(pos Pos, message, hint string) {
	*l = append(*l, Problem{Pos: pos, Severity: Warning, Message: message, Hint: hint})
}

// Add appends the problems of another list.
func (l *List) Add(more List) { *l = append(*l, more...) }

// Count says how many problems have the given severity.
func (l List) Count(severity Severity) int {
	n := 0
	for _, p := range l {
		if p.Severity == severity {
			n++
		}
	}
	return n
}

// Failed reports whether the list holds an error.
func (l List) Failed() bool { return l.Count(Error) > 0 }

// Strict returns a copy in which every warning is an error, still in its group.
func (l List) Strict() List {
	strict := slices.Clone(l)
	for i := range strict {
		strict[i].Group, strict[i].Severity = strict[i].group(), Error
	}
	return strict
}

// Sorted returns the problems in reading order, each once.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Column, b.Column), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(sorted)
}
