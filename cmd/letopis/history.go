package main

import (
	"fmt"
	"maps"
	"slices"

	"letopis/internal/app"
	"letopis/internal/diag"
)

// This file has what the commands that read a repository's history share.

// repoFlag is embedded by each of them.
type repoFlag struct {
	Repo string `help:"A clone's folder, a git URL, or OWNER/NAME on GitHub." default:"." placeholder:"REPO"`
}

func (f repoFlag) options(status *statusLine) app.RepoOptions {
	return app.RepoOptions{Repo: f.Repo, Progress: status.show}
}

// noteUnread says which files an answer leaves out. A folder may hold hundreds of
// pictures, so only a few are named for each reason.
func (t terminal) noteUnread(unread []app.Unread) {
	const mostNamed = 3
	byReason := map[string][]string{}
	for _, f := range unread {
		byReason[f.Reason] = append(byReason[f.Reason], f.Path)
	}
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		paths := byReason[reason]
		for _, path := range paths[:min(len(paths), mostNamed)] {
			fmt.Fprintln(t.err, "not read:", diag.OneLine(path), reason)
		}
		if more := len(paths) - mostNamed; more > 0 {
			fmt.Fprintf(t.err, "not read: %s like that, which --json lists\n", diag.Plural(more, "more file"))
		}
	}
}

// pullLabel is "#51", or nothing for zero.
func pullLabel(number int) string {
	if number == 0 {
		return ""
	}
	return fmt.Sprint("#", number)
}
