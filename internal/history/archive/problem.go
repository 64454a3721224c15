package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"letopis/internal/diag"
)

// This file words what can go wrong with a file of the archive.

// A lineError is damage at a known line of a file.
type lineError struct {
	line    int
	message string
}

func (e lineError) Error() string { return e.message }

func decodeProblem(name string, data []byte, err error) diag.Problem {
	if newer, ok := errors.AsType[newerFormat](err); ok {
		return diag.Problem{Pos: diag.Pos{File: name}, Severity: diag.Error, Message: "this file " + newer.Error(),
			Hint: "a later release wrote it: upgrade Letopis"}
	}
	problem := fileProblem(name, "is damaged", err,
		"mend it or restore it from version control; Letopis will not overwrite it\n"+
			"or delete it and run `letopis fetch`, which "+costOfDeleting(name))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		problem.Line = 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
	} else if bad, ok := errors.AsType[lineError](err); ok {
		problem.Line = bad.line
	}
	return problem
}

func costOfDeleting(name string) string {
	switch path.Base(name) {
	case path.Base(withheldFile):
		return "may bring back the comments that were erased from a manual"
	case checkedFile:
		return "writes it anew: it holds only the days and the server of the last checks"
	case path.Base(LockFile):
		return "pins each quote to its source's latest text, and cannot pin words that were since edited away or deleted"
	}
	return "cannot bring back what was since edited or deleted"
}

func fileProblem(name, what string, cause error, hint string) diag.Problem {
	if inner, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = inner.Err
	}
	return diag.Problem{Pos: diag.Pos{File: name}, Severity: diag.Error, Hint: hint,
		Message: fmt.Sprintf("this file %s: %s", what, strings.TrimPrefix(cause.Error(), "json: "))}
}

func senselessProblem(name string, cause error) error {
	return fileProblem(name, "was left as it is, since what arrived makes no sense", cause,
		"run `letopis fetch` again later")
}

func writeProblem(name string, cause error) error {
	return fileProblem(name, "cannot be written", cause,
		"check that the disk has room and that "+Dir+" is a folder of the site that you may write to; "+
			"what was stored is intact")
}
