package gitrepo

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
)

// A Dated is a commit with the time at which it was made, in UTC.
type Dated struct {
	Commit string
	Time   time.Time
}

// A Line is a commit and its first parents, newest first: the states through which a branch has passed.
type Line []Dated

// Line returns the line that ends at a commit.
func (r *Repo) Line(head string) (Line, error) {
	out, err := r.git.run(nil, "rev-list", "--first-parent", "--timestamp", head, "--")
	return readDated(out), err
}

// DefaultLine returns the line of the default branch.
func (r *Repo) DefaultLine() (Line, error) {
	heads, err := r.defaultHeads()
	if err == nil && len(heads) == 0 {
		_, err = r.Resolve("HEAD") // which explains that there are no commits
	}
	if err != nil {
		return nil, err
	}
	return r.Line(heads[0])
}

// Committed returns when each of some commits, given by their full hashes, was made.
func (r *Repo) Committed(commits []string) (map[string]time.Time, error) {
	out, err := r.git.run(commits, "rev-list", "--no-walk=unsorted", "--timestamp", "--stdin")
	times := map[string]time.Time{}
	for _, d := range readDated(out) {
		times[d.Commit] = d.Time
	}
	return times, err
}

func readDated(out string) (commits []Dated) {
	for line := range strings.Lines(out) {
		var seconds int64
		var commit string
		if n, _ := fmt.Sscan(line, &seconds, &commit); n == 2 {
			commits = append(commits, Dated{commit, time.Unix(seconds, 0).UTC()})
		}
	}
	return commits
}

const day = 24 * time.Hour

// OnDay returns the last commit that was made by the end of the day of t, in UTC, or "" if there is none.
func (l Line) OnDay(t time.Time) string {
	end := t.Truncate(day).Add(day)
	if i := slices.IndexFunc(l, func(d Dated) bool { return d.Time.Before(end) }); i >= 0 {
		return l[i].Commit
	}
	return ""
}

// Days returns the last commit of each day on which the line changed, oldest first. Each time is
// the start of that day.
func (l Line) Days() (days []Dated) {
	for _, d := range l {
		if d.Time = d.Time.Truncate(day); len(days) == 0 || d.Time.Before(days[len(days)-1].Time) {
			days = append(days, d)
		}
	}
	slices.Reverse(days)
	return days
}

// OnDay returns what the default branch held at the end of a day, given as midnight UTC.
func (r *Repo) OnDay(day time.Time) (string, error) {
	line, err := r.DefaultLine()
	if err != nil {
		return "", err
	}
	if commit := line.OnDay(day); commit != "" {
		return commit, nil
	}
	return "", diag.Failure("the repository had no commits yet on "+diag.Day(day),
		"its history begins on "+diag.Day(line[len(line)-1].Time))
}
