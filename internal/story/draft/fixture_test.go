package draft

import (
	"fmt"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// Every thread and person in these tests is made up.

var kettle = source.Thread{Owner: "example", Repo: "kettle", Number: 7}

// day counts from the day on which each thread opens, 1 March 2021.
func day(n int) time.Time { return time.Date(2021, time.March, 1+n, 10, 0, 0, 0, time.UTC) }

// A thread is an archive.Thread that a test writes one comment at a time.
type thread struct{ archive.Thread }

// opened starts an issue. Its later comments are issuecomment-1, -2 and so on.
func opened(body string) *thread {
	return &thread{archive.Thread{
		Name: kettle.String(), URL: kettle.URL(), Title: "When is a request retried?", State: archive.StateOpen,
		Comments: []archive.Comment{{ID: source.Opening, Author: "asker", Created: day(0), Body: body}},
	}}
}

// say adds a comment. The project's one known member is keeper.
func (t *thread) say(on int, author, body string) *thread {
	c := archive.Comment{ID: fmt.Sprint("issuecomment-", len(t.Comments)), Author: author, Created: day(on), Body: body}
	if author == "keeper" {
		c.Association = "member"
	}
	t.Comments = append(t.Comments, c)
	return t
}

func (t *thread) event(on int, actor string, kind archive.EventKind) *thread {
	t.Events = append(t.Events, archive.Event{Kind: kind, At: day(on), Actor: actor})
	switch kind {
	case archive.EventReopened:
		t.State = archive.StateOpen
	case archive.EventMerged:
		t.State = archive.StateMerged
	case archive.EventClosed:
		if t.State == archive.StateOpen {
			t.State = archive.StateClosed
		}
	}
	return t
}

// last changes the latest comment.
func (t *thread) last(change func(*archive.Comment)) *thread {
	change(&t.Comments[len(t.Comments)-1])
	return t
}

// named makes the thread another of the repository's.
func (t *thread) named(number int, title string) *thread {
	ref := kettle
	ref.Number = number
	t.Name, t.URL, t.Title = ref.String(), ref.URL(), title
	return t
}

// review adds a review comment on a line.
func (t *thread) review(on int, author, line, body string) *thread {
	t.Pull = &archive.Pull{Files: 2}
	return t.say(on, author, body).last(func(c *archive.Comment) {
		c.ID = fmt.Sprint("discussion_r", len(t.Comments)-1)
		c.Diff = &archive.Diff{Path: "docs/retries.md", Hunk: " # Retries\n+" + line, Lines: 1}
	})
}

func (t *thread) read() *Story {
	s := FromThread(kettle)
	s.AddThread(kettle, &t.Thread)
	return s
}

func (t *thread) outline() *Story {
	s := t.read()
	s.Outline("")
	return s
}
