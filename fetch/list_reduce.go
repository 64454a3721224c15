package fetch

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/go-github/v60/github"

	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
)

// This file reduces GitHub's answers to what a listing holds, by way of what the
// archive holds. So the same addresses and secrets are masked in both.

// listedHunkContext is how many lines are kept above those commented on. A force-push may
// take away the commit, and then they must be enough to tell a long paragraph by.
const listedHunkContext = 40

func (v *visit) listedIssue(issue github.Issue) (*listing.Thread, error) {
	// A listing is written a page at a time, so it needs no limit on a thread's length.
	replies := issue.GetComments()
	issue.Comments = nil
	thread, err := v.issue(issue)
	if err != nil {
		return nil, err
	}
	if issue.GetUpdatedAt().IsZero() {
		return nil, errors.New("an issue without a time of change")
	}
	return &listing.Thread{
		Thread: *thread, Number: issue.GetNumber(), Updated: issue.GetUpdatedAt().UTC(), Replies: replies,
	}, nil
}

func branchOf(pull *github.PullRequest) *listing.Branch {
	branch := &listing.Branch{Head: commitHash(pull.GetHead().GetSHA()), Merged: pull.GetMergedAt().UTC(),
		Base: pull.GetBase().GetRef(), BaseCommit: commitHash(pull.GetBase().GetSHA())}
	// Before a merge, the same field names a commit that GitHub made only to try it.
	if !branch.Merged.IsZero() {
		branch.MergeCommit = commitHash(pull.GetMergeCommitSHA())
	}
	return branch
}

var hashForm = regexp.MustCompile(`^[0-9a-f]{40}(?:[0-9a-f]{24})?$`)

// commitHash lets through only what is safe to hand to git.
func commitHash(s string) string { return hashForm.FindString(s) }

// A listedComment is a comment with the number of its thread, or zero if that is not given.
type listedComment struct {
	archive.Comment
	Thread int
	Anchor *listing.Anchor
}

var numberInURL = regexp.MustCompile(`/(?:issues|pulls)/([0-9]{1,9})$`)

func threadNumber(address string) (number int) {
	if m := numberInURL.FindStringSubmatch(address); m != nil {
		number, _ = strconv.Atoi(m[1]) // nine digits always fit
	}
	return number
}

func (v *visit) listedComment(c *issueComment) (listedComment, bool) {
	said, _ := v.comment(c)
	return listedComment{Comment: said.Comment, Thread: threadNumber(c.GetIssueURL())}, true
}

func (v *visit) listedReviewComment(c *github.PullRequestComment) (listedComment, bool) {
	anchor := &listing.Anchor{
		Original: linesAt(c.GetOriginalCommitID(), c.GetOriginalStartLine(), c.GetOriginalLine()),
		Current:  linesAt(c.GetCommitID(), c.GetStartLine(), c.GetLine()),
		Old:      c.GetSide() == "LEFT",
	}
	if c.GetSubjectType() == "file" {
		anchor.Original, anchor.Current = linesAt(c.GetOriginalCommitID(), 0, 0), linesAt(c.GetCommitID(), 0, 0)
	} else if anchor.Original.Last == 0 {
		// Comments from before GitHub numbered lines have only their hunks.
		var line int
		line, anchor.Old = lastLineOf(c.GetDiffHunk())
		anchor.Original = linesAt(c.GetOriginalCommitID(), 0, line)
	}
	if c.GetInReplyTo() != 0 {
		anchor.ReplyTo = fmt.Sprint("discussion_r", c.GetInReplyTo())
	}
	return listedComment{v.onDiff(c, listedHunkContext), threadNumber(c.GetPullRequestURL()), anchor}, true
}

func linesAt(commit string, first, last int) listing.Lines {
	return listing.Lines{Commit: commitHash(commit), First: min(cmp.Or(first, last), last), Last: last}
}

var hunkHeader = regexp.MustCompile(`^@@ -([0-9]{1,9})(?:,[0-9]+)? \+([0-9]{1,9})`)

// lastLineOf returns the number of a hunk's last line, and whether only the old file has it.
func lastLineOf(hunk string) (number int, old bool) {
	var left, right int
	for line := range strings.Lines(hunk) {
		if m := hunkHeader.FindStringSubmatch(line); m != nil {
			left, _ = strconv.Atoi(m[1])
			right, _ = strconv.Atoi(m[2])
			continue
		}
		switch {
		case left == 0 && right == 0, line[0] == '\\': // no header yet, or "\ No newline at end of file"
		case line[0] == '-':
			number, old, left = left, true, left+1
		case line[0] == '+':
			number, old, right = right, false, right+1
		default:
			number, old, left, right = right, false, left+1, right+1
		}
	}
	return number, old
}
