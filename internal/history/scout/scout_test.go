package scout

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
)

const (
	usually = "A failed request is usually retried up to the limit you set."
	never   = "A failed request is never retried up to the limit you set."
)

func day(n int) time.Time { return time.Date(2020, 1, 1+n, 12, 0, 0, 0, time.UTC) }

// born makes a paragraph on a page of its own, which lands on day 10.
func born(id, text string) *Paragraph {
	p := &Paragraph{ID: id, Kind: archive.KindParagraph, Path: id + ".md"}
	return p.then(10, archive.Born, text)
}

func (p *Paragraph) then(n int, change archive.Change, text string) *Paragraph {
	p.Revisions = append(p.Revisions, archive.Revision{
		Commit: fmt.Sprint(p.ID, len(p.Revisions)), Path: p.Path, Change: change, Date: day(0), Landed: day(n), Text: text,
	})
	return p
}

func (p *Paragraph) reworded(n int, text string) *Paragraph { return p.then(n, archive.Reworded, text) }

func (p *Paragraph) removed(n int) *Paragraph {
	p.Gone = true
	return p.then(n, archive.Removed, p.Text())
}

// quoted has someone quote the paragraph's latest wording so far.
func (p *Paragraph) quoted(n int, t *discussion.Thread, author, passage string) *Paragraph {
	p.Mentions = append(p.Mentions, discussion.Mention{
		Kind: discussion.Quote, Wording: len(p.Revisions) - 1, Passage: passage, Thread: t, Author: author, Date: day(n),
	})
	return p
}

func (p *Paragraph) tried(t *discussion.Thread, text string) *Paragraph {
	p.Attempts = append(p.Attempts, discussion.Attempt{Thread: t, Wording: len(p.Revisions) - 1, Text: text})
	return p
}

func issue(number int, state archive.State) *discussion.Thread {
	return &discussion.Thread{Name: fmt.Sprint("example/kettle#", number), Number: number, State: state}
}

func pull(number int, state archive.State, opened int) *discussion.Thread {
	t := issue(number, state)
	t.Pull, t.Opened = true, day(opened)
	return t
}

func TestDepthOfAnEdit(t *testing.T) {
	for _, c := range []struct {
		before, after string
		want          depth
	}{
		{"You receeve an answer.", "You receive the answer.", typo},
		{"Set a time-out, then wait", "Set the timeout; then wait.", typo},
		{"See http://old.example/a/b/c for more.", "See https://new.example/d/e/f for more.", typo},
		{"It doesn't retry and can't wait.", "It does not retry and cannot wait.", typo},
		{"You shuold wait.", "You should wait.", typo},
		{"It is a big kettle.", "It is a large kettle.", touchUp},
		{"First wait, then boil.", "First boil, then wait.", touchUp},
		{"It waits 30 seconds.", "It waits 60 seconds.", rewrite},
		{"It waits.", "It waits until some water has boiled.", rewrite},
		{usually, never, turn},
		{"It is now retried.", "It is not retried.", turn},
		{"It can wait.", "It can't wait.", turn},
		{"Clients SHOULD wait.", "Clients MUST wait.", turn},
		{"Запрос повторяется.", "Запрос не повторяется.", turn},
	} {
		if got := editOf(c.before, c.after).depth(); got != c.want {
			t.Errorf("%q to %q has depth %d, want %d", c.before, c.after, got, c.want)
		}
	}
}

func TestLifeRunsInOrderOfLanding(t *testing.T) {
	asked, failed, merged := issue(1, archive.StateClosed), pull(2, archive.StateClosed, 22), pull(3, archive.StateMerged, 30)
	p := born("a", usually).quoted(20, asked, "ann", "").quoted(21, asked, "bob", "").
		tried(failed, "It is always retried.").quoted(23, failed, "cid", "").quoted(24, asked, "ann", "").
		reworded(40, never).quoted(35, merged, "bob", "").then(45, archive.Moved, never).reworded(50, usually).
		quoted(60, asked, "dee", "")
	p.Revisions[1].Pull, p.Pulls = 3, map[int]*discussion.Thread{3: merged}
	var got []string
	for _, e := range Life(p) {
		var words []string
		if e.Revision != nil {
			words = append(words, string(e.Revision.Change))
		}
		if e.Restores != nil {
			words = append(words, "restores", e.Restores.Commit)
		}
		if e.Thread != nil {
			words = append(words, fmt.Sprint("#", e.Thread.Number))
		}
		if e.Attempt != nil && e.Before == usually {
			words = append(words, "tried")
		}
		for _, m := range e.Mentions {
			words = append(words, m.Author)
		}
		got = append(got, strings.Join(words, " "))
	}
	want := []string{"born", "#1 ann bob", "#2 tried cid", "#1 ann", "#3 bob", "reworded #3", "moved",
		"reworded restores a0", "#1 dee"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAdoptFollowsRevisionsAndNotIDs(t *testing.T) {
	thread := issue(1, archive.StateOpen)
	older := born("old", usually).quoted(15, thread, "ann", "").reworded(20, "It is retried.").quoted(25, thread, "bob", "")
	newer := born("new", never).quoted(30, thread, "cid", "").tried(pull(2, archive.StateOpen, 31), usually)
	newer.Revisions[0].Pull = 7
	traced := &Paragraph{ID: "new", Revisions: []archive.Revision{older.Revisions[0], newer.Revisions[0]}}
	traced.Revisions[1].Pull = 0
	traced.Adopt([]*Paragraph{newer, older})
	var got []string
	for _, m := range traced.Mentions {
		got = append(got, fmt.Sprint(m.Author, m.Wording))
	}
	if !slices.Equal(got, []string{"ann0", "cid1"}) || traced.Revisions[1].Pull != 7 || traced.Attempts[0].Wording != 1 {
		t.Errorf("got mentions %q, revisions %+v and attempts %+v", got, traced.Revisions, traced.Attempts)
	}
}
