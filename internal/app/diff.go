package app

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
)

// DiffOptions name two states of some documentation as the command line does.
type DiffOptions struct {
	RepoOptions
	// Path is a file or a folder, under any name that it ever had.
	Path string
	// From and To are each a revision or a day.
	From, To string
}

// A Diffed is what changed in wording between two commits.
type Diffed struct {
	// Changes are in reading order.
	Changes []Change `json:"changes"`
	Unread  []Unread `json:"unread,omitempty"`
	// Moved counts the paragraphs that went to another file with the same wording.
	Moved int `json:"-"`
	// Absent says that neither commit has the path, which is why nothing changed.
	Absent bool `json:"-"`
	// Sources maps each page of To to the other files that had some of its paragraphs in From.
	Sources map[string][]string `json:"-"`
}

// Added is what a diff calls a birth.
const Added archive.Change = "added"

// A Change is a paragraph that was added, reworded or removed.
type Change struct {
	Change archive.Change `json:"change"`
	Kind   lineage.Kind   `json:"kind"`
	// Path and Line are where the paragraph is in To, or where a removed one was in From.
	Path   string `json:"path"`
	Line   int    `json:"line"`
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`

	Edit lineage.Edit `json:"-"`
}

// Diff compares the wordings that a file or a folder had at two moments.
func Diff(ctx context.Context, o DiffOptions) (Diffed, error) {
	repo, err := o.open(ctx)
	if err != nil {
		return Diffed{}, err
	}
	defer repo.Close()
	from, err := resolveMoment(repo, o.From)
	if err != nil {
		return Diffed{}, err
	}
	to, err := resolveMoment(repo, o.To)
	if err != nil {
		return Diffed{}, err
	}
	history, err := lineage.Open(repo, "")
	if err != nil {
		return Diffed{}, err
	}
	difference, err := history.Diff(fromRoot(repo, o.Path), from, to)
	if err != nil {
		return Diffed{}, err
	}
	diffed := Diffed{Changes: []Change{}, Unread: unreadOf(difference.Unread), Sources: map[string][]string{}}
	for _, e := range difference.Edits {
		page, source := e.After.Path, e.Before.Path
		if page != "" && source != "" && source != page && !slices.Contains(diffed.Sources[page], source) {
			diffed.Sources[page] = append(diffed.Sources[page], source)
		}
		change, at := e.Change, e.After
		switch e.Change {
		case archive.Moved:
			diffed.Moved++
			continue
		case archive.Born:
			change = Added
		case archive.Removed:
			at = e.Before
		}
		diffed.Changes = append(diffed.Changes, Change{change, at.Kind, at.Path, at.Line, e.Before.Text, e.After.Text, e})
	}
	if len(difference.Edits) == 0 {
		diffed.Absent, err = history.Lacks(fromRoot(repo, o.Path), from, to)
	}
	return diffed, err
}

var looksLikeDay = regexp.MustCompile(`^\d{4}-\d\d?-\d\d?$`)

// resolveMoment returns the commit that a revision or a day names. A project may tag
// its releases with their days, and then the tag is meant.
func resolveMoment(repo *gitrepo.Repo, moment string) (string, error) {
	commit, err := repo.Resolve(moment)
	if err == nil {
		return commit, nil
	}
	if !looksLikeDay.MatchString(moment) {
		problem := diag.From(err)
		if problem.Message == fmt.Sprintf("unknown revision %q", moment) {
			problem.Hint += "\na day is written as 2024-12-09"
		}
		return "", problem
	}
	day, err := time.Parse("2006-1-2", moment)
	if err != nil {
		return "", diag.Failure("there is no such day as "+moment, "a day is written year first, as 2024-12-09")
	}
	return repo.OnDay(day)
}
