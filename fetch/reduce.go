package fetch

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/go-github/v60/github"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/redact"
)

// This file reduces GitHub's answers to what the archive holds. Nothing else
// of them reaches a disk.

// issue gives a thread as its issue alone describes it.
func (v *visit) issue(issue github.Issue) (*archive.Thread, error) {
	name, address := threadName(&issue), webAddress(issue.GetHTMLURL())
	ref, err := source.ParseThread(name)
	state := archive.State(issue.GetState())
	if err != nil || issue.GetCreatedAt().IsZero() || (state != archive.StateOpen && state != archive.StateClosed) {
		return nil, errors.New("an issue without a name, a date or a state")
	}
	if issue.GetComments() > maxComments {
		return nil, errTooLong
	}
	if address == "" {
		address = ref.Thread.On(v.server).URL()
	}
	opening := v.said(archive.Comment{ID: source.Opening, URL: address, Body: issue.GetBody(),
		Association: issue.GetAuthorAssociation()}, issue.User, issue.GetCreatedAt())
	thread := archive.Thread{Name: name, URL: address, Title: redact.Comment(issue.GetTitle()), State: state,
		Comments: []archive.Comment{opening}}
	if issue.IsPullRequest() {
		thread.Pull = &archive.Pull{}
	}
	if state == archive.StateClosed && issue.ClosedAt != nil {
		thread.Events = []archive.Event{{Kind: archive.EventClosed, At: issue.ClosedAt.UTC(),
			Actor: login(issue.ClosedBy), Reason: issue.GetStateReason()}}
	}
	return &thread, nil
}

var repoInURL = regexp.MustCompile(`/([^/]+/[^/]+)/(?:issues|pull)/[0-9]+$`)

// threadName gives "owner/repo#48" as GitHub spells it, or "".
func threadName(issue *github.Issue) string {
	for _, address := range []string{issue.GetHTMLURL(), issue.GetURL()} {
		if m := repoInURL.FindStringSubmatch(address); m != nil {
			name := fmt.Sprintf("%s#%d", m[1], issue.GetNumber())
			if _, err := source.ParseThread(name); err == nil {
				return name
			}
		}
	}
	return ""
}

// webAddress lets through only what is safe as a link.
func webAddress(s string) string {
	u, err := url.Parse(s)
	if err == nil && u.Host != "" && u.User == nil && (u.Scheme == "https" || u.Scheme == "http") {
		return u.String()
	}
	return ""
}

// login is empty for a deleted account, which is null or "ghost".
func login(user *github.User) string {
	if user.GetLogin() == "ghost" {
		return ""
	}
	return user.GetLogin()
}

type pullSummary struct {
	Size  archive.Pull
	Merge archive.Event
}

func pullFacts(pull github.PullRequest) (pullSummary, error) {
	if pull.GetNumber() == 0 {
		return pullSummary{}, errors.New("a pull request without a number")
	}
	return pullSummary{
		archive.Pull{Files: pull.GetChangedFiles(), Additions: pull.GetAdditions(), Deletions: pull.GetDeletions()},
		archive.Event{Kind: archive.EventMerged, At: pull.GetMergedAt().UTC(), Actor: login(pull.MergedBy)},
	}, nil
}

// A remark is a comment of any kind, with the review that it is or belongs to.
type remark struct {
	archive.Comment
	Review int64 `json:"review,omitempty"`
}

// postingTime is how long after posting GitHub may still touch a comment by itself.
const postingTime = 2 * time.Second

// said fills in what every kind of comment has in common.
func (v *visit) said(c archive.Comment, author *github.User, at github.Timestamp) archive.Comment {
	c.URL, c.Author, c.Created = webAddress(c.URL), login(author), at.UTC()
	if c.Author != "" {
		c.AuthorID = author.GetID()
	}
	if !c.Edited.After(c.Created.Add(postingTime)) {
		c.Edited = time.Time{}
	}
	// GitHub's editor changes line ends on an edit that changes nothing else.
	c.Body = redact.Comment(strings.ReplaceAll(c.Body, "\r\n", "\n"))
	if c.Association = strings.ToLower(c.Association); c.Association == "none" {
		c.Association = ""
	}
	if slices.Contains(v.cache.Erased, c.ID) || slices.Contains(v.cache.Erased, c.URL) {
		return c.Tombstone()
	}
	return c
}

// issueComment adds the field that go-github v60 drops.
type issueComment struct {
	github.IssueComment
	Minimized *struct {
		Reason string `json:"reason"`
	} `json:"minimized"`
}

func (v *visit) comment(c *issueComment) (remark, bool) {
	comment := archive.Comment{ID: fmt.Sprint("issuecomment-", c.GetID()), URL: c.GetHTMLURL(), Body: c.GetBody(),
		Association: c.GetAuthorAssociation(), Edited: c.GetUpdatedAt().UTC()}
	if c.Minimized != nil {
		if comment.Hidden = strings.ToLower(c.Minimized.Reason); comment.Hidden == "" {
			comment.Hidden = "hidden"
		}
	}
	return remark{Comment: v.said(comment, c.User, c.GetCreatedAt())}, true
}

func (v *visit) review(r *github.PullRequestReview) (remark, bool) {
	comment := archive.Comment{ID: fmt.Sprint("pullrequestreview-", r.GetID()), URL: r.GetHTMLURL(), Body: r.GetBody(),
		Association: r.GetAuthorAssociation(), Verdict: strings.ToLower(r.GetState())}
	return remark{v.said(comment, r.User, r.GetSubmittedAt()), r.GetID()}, true
}

// hunkContext is how many lines GitHub shows above those commented on. The rest
// of a hunk can be a whole file, repeated for every comment.
const hunkContext = 3

func (v *visit) reviewComment(c *github.PullRequestComment) (remark, bool) {
	return remark{v.onDiff(c, hunkContext), c.GetPullRequestReviewID()}, true
}

// onDiff reduces a review comment, and keeps so many lines of its hunk above those commented on.
func (v *visit) onDiff(c *github.PullRequestComment, context int) archive.Comment {
	diff := &archive.Diff{Path: c.GetPath()}
	if hunk := strings.TrimRight(strings.ReplaceAll(c.GetDiffHunk(), "\r\n", "\n"), "\n"); hunk != "" {
		lines := strings.Split(hunk, "\n")
		diff.Lines = commentedLines(lines, c)
		diff.Hunk = redact.Comment(strings.Join(lines[max(0, len(lines)-diff.Lines-context):], "\n"))
	}
	return v.said(archive.Comment{ID: fmt.Sprint("discussion_r", c.GetID()), URL: c.GetHTMLURL(), Body: c.GetBody(),
		Association: c.GetAuthorAssociation(), Diff: diff, Edited: c.GetUpdatedAt().UTC()},
		c.User, c.GetCreatedAt())
}

// commentedLines counts the last lines of a hunk that a comment spans. GitHub
// numbers them on one side of the diff, and the hunk mixes both.
func commentedLines(hunk []string, c *github.PullRequestComment) int {
	wanted := 1
	if start := c.GetOriginalStartLine(); start > 0 {
		wanted = max(1, c.GetOriginalLine()-start+1)
	}
	otherSide := "-"
	if c.GetSide() == "LEFT" {
		otherSide = "+"
	}
	count := 0
	for _, line := range slices.Backward(hunk) {
		if wanted == 0 || strings.HasPrefix(line, "@@") {
			break
		}
		if count++; count == 1 || !strings.HasPrefix(line, otherSide) {
			wanted--
		}
	}
	return count
}

// timelineEvent adds the field that go-github v60 drops.
type timelineEvent struct {
	github.Timeline
	StateReason string `json:"state_reason"`
}

// eventConverted is not stored as an event, but as the thread's Discussion.
const eventConverted archive.EventKind = "converted_to_discussion"

// event keeps the kinds that the archive knows, of the thread with the given name.
func event(e *timelineEvent, thread string) (archive.Event, bool) {
	kept := archive.Event{Kind: archive.EventKind(e.GetEvent()), At: e.GetCreatedAt().UTC(), Actor: login(e.Actor)}
	switch kept.Kind {
	case archive.EventMerged, archive.EventReopened, eventConverted:
	case archive.EventClosed:
		kept.Reason = e.StateReason
	case archive.EventRenamed:
		kept.From, kept.To = redact.Comment(e.GetRename().GetFrom()), redact.Comment(e.GetRename().GetTo())
	case archive.EventReferenced:
		referrer := e.GetSource().GetIssue()
		kept.Source = threadName(referrer)
		repo, _, _ := strings.Cut(thread, "#")
		// A token can see references from private repositories, and a public site must not
		// reveal them.
		if kept.Source == "" || (referrer.GetRepository().GetPrivate() && !strings.HasPrefix(kept.Source, repo+"#")) {
			return kept, false
		}
	default:
		return kept, false
	}
	return kept, !kept.At.IsZero()
}
