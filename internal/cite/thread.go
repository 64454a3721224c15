package cite

import (
	"cmp"
	"fmt"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/harmless"
)

// A Thread is an issue or a pull request that the page names.
type Thread struct {
	Ref source.Thread
	// Title is empty until the thread is fetched.
	Title string
	URL   string
	// Checked is the day of the last fetch, or zero.
	Checked time.Time
	// Stored is nil until the thread is fetched.
	Stored *archive.Thread

	// texts holds each stored comment's current text, parsed at most once.
	texts []*excerpt.Source
	// frames holds the other texts of the thread's page, once a quote has asked for them.
	frames []*excerpt.Source
}

// Fetched reports whether the archive holds the thread.
func (t *Thread) Fetched() bool { return t.Stored != nil }

// Short gives "kettle#48".
func (t *Thread) Short() string { return fmt.Sprintf("%s#%d", t.Ref.Repo, t.Ref.Number) }

// Kind is "issue" or "pull", or "thread" while that is not known.
func (t *Thread) Kind() string {
	switch {
	case !t.Fetched():
		return "thread"
	case t.Stored.Pull != nil:
		return "pull"
	}
	return "issue"
}

// Pull is the size of a pull request; nil for an issue, and until it is fetched.
func (t *Thread) Pull() *archive.Pull {
	if t.Stored == nil {
		return nil
	}
	return t.Stored.Pull
}

func newThread(ref source.Thread, stored *archive.Thread) *Thread {
	t := &Thread{Ref: ref, Stored: stored, URL: ref.URL()}
	if stored != nil {
		t.Title, t.URL = harmless.Text(stored.Title), cmp.Or(stored.URL, t.URL)
		for _, c := range stored.Comments {
			t.texts = append(t.texts, excerpt.NewComment(c.Body, t.URL))
		}
	}
	return t
}

// thread looks a thread up, once for the page.
func (c *checker) thread(ref source.Thread, pos diag.Pos) *Thread {
	for _, t := range c.result.Threads {
		if t.Ref == ref {
			return t
		}
	}
	stored, err := c.archive.Thread(ref)
	t := newThread(ref, stored)
	switch {
	case err != nil:
		c.report(pos, err)
	case stored == nil:
		c.result.Missing = append(c.result.Missing, Use{pos, ref.Ref()})
	default:
		if t.Checked, err = c.archive.ThreadChecked(ref); err != nil {
			c.report(pos, err)
		}
		c.noteChecked(t.Checked)
	}
	c.result.Threads = append(c.result.Threads, t)
	return t
}

// checkExpectations warns of each thread that is not in the state given under expect.
func (c *checker) checkExpectations() {
	for _, want := range c.page.Expect {
		t := c.thread(want.Thread, want.Pos)
		if t.Fetched() && !t.Stored.Is(want.State) {
			message := fmt.Sprintf("the story expects %s to be %s, but it is %s", want.Thread, want.State, t.Stored.Status())
			c.problems.Warn(want.Pos, message,
				"reread the prose that relies on this, then change or remove the line under expect")
		}
	}
}

// named returns the comment that a reference names, if it names one.
func (t *Thread) named(ref source.Ref) *archive.Comment {
	if ref.Comment == "" {
		return nil
	}
	return t.Stored.Comment(ref.Comment)
}

// where returns the comments that pass a test, and their texts.
func (t *Thread) where(keep func(*archive.Comment) bool) (comments []*archive.Comment, texts []*excerpt.Source) {
	for i := range t.Stored.Comments {
		if c := &t.Stored.Comments[i]; keep(c) {
			comments, texts = append(comments, c), append(texts, t.texts[i])
		}
	}
	return comments, texts
}
