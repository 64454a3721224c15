package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"letopis/internal/diag"
)

// A terminal is where a command prints: results to out, all else to err.
type terminal struct {
	out, err io.Writer
	// below is the current folder within the site, where the site was found above it.
	below string
}

// errReported ends a command whose problems are already printed.
var errReported = errors.New("problems were reported")

// report prints the problems, and returns errReported if one is an error.
func (t terminal) report(problems diag.List) error {
	placed := problems.Sorted()
	for i := range placed {
		placed[i].Pos = t.place(placed[i].Pos)
	}
	for _, p := range placed.Grouped() {
		fmt.Fprintln(t.err, p.Error())
	}
	if problems.Failed() {
		return errReported
	}
	return nil
}

// warn prints warnings. It is called after the answer, where a long one cannot scroll them away.
func (t terminal) warn(warnings diag.List) {
	for _, w := range warnings {
		fmt.Fprintln(t.err, w.Error())
	}
}

// place gives a place in the site as it is reached from the current folder.
func (t terminal) place(pos diag.Pos) diag.Pos {
	if t.below != "" && pos.File != "" {
		if name, err := filepath.Rel(t.below, filepath.FromSlash(pos.File)); err == nil {
			pos.File = filepath.ToSlash(name)
		}
	}
	return pos
}
