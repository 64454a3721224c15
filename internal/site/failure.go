package site

import (
	"errors"
	"regexp"
	"strconv"

	"letopis/internal/diag"
)

// templateError matches how the template packages name a place, then the
// message. An error from a nested template holds several; the last is the cause.
var templateError = regexp.MustCompile(
	`(?s)^.*template: ?([\w./-]+\.html)(?::(\d+))?(?::\d+)?: (?:executing "[^"]*" )?(.*)$`)

// templateProblem places an error of html/template in the theme's files.
func templateProblem(err error) (diag.Problem, bool) {
	m := templateError.FindStringSubmatch(err.Error())
	if m == nil {
		return diag.Problem{}, false
	}
	line, _ := strconv.Atoi(m[2]) // no line leaves zero, which means unknown
	return diag.Problem{
		Pos: diag.Pos{File: themeDir + "/" + m[1], Line: line}, Severity: diag.Error, Message: m[3],
		Hint: refit(m[1]),
	}, true
}

func (s *Site) renderProblem(f *file, err error) diag.Problem {
	if problem, ok := templateProblem(err); ok {
		return s.theme.own.blame(problem)
	}
	return diag.Problem{Pos: f.from, Severity: diag.Error, Message: "cannot make " + f.path + ": " + err.Error(),
		Hint: "check that the file is readable and lies inside the site"}
}

// asProblems lists each distinct failure once. Of those that belong to no
// source file, such as a full disk's, only the first is listed.
func asProblems(failures []error) diag.List {
	var problems diag.List
	told := false
	for _, err := range failures {
		var problem diag.Problem
		switch {
		case errors.As(err, &problem):
			problems = append(problems, problem)
		case err != nil && !told:
			told = true
			problems.Fail(diag.Pos{}, err.Error(), "check that the output folder is writable and that the disk has room")
		}
	}
	return problems.Sorted()
}
