package manual

import (
	"html/template"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/scout"
	"letopis/internal/text/document"
)

// Lives is the file that js/manual-life.js loads for a page. It has no word of the interface,
// so all languages share it. Only the HTML of a step is markup; the rest is untrusted text.
type Lives struct {
	// Threads are by number, and Paragraphs by ID.
	Threads    map[int]LifeThread `json:"threads"`
	Paragraphs map[string]Life    `json:"paragraphs"`
}

// A Life is the steps of one paragraph, oldest first.
type Life struct {
	Steps []Step `json:"steps"`
	// Into is the ID of the paragraph that took this one in, if one did.
	Into string `json:"into,omitempty"`
}

// A LifeThread is an issue or a pull request.
type LifeThread struct {
	URL    string        `json:"url"`
	Title  string        `json:"title"`
	State  archive.State `json:"state"`
	Opened string        `json:"opened"`
	Closes []int         `json:"closes,omitempty"`
}

// A Step is a revision, an attempt, or some comments in one thread.
type Step struct {
	// Kind is an archive.Change, or else "attempt" or "talk".
	Kind string `json:"kind"`
	// Day is when it landed or was said. Written is set on a revision that was written on another day.
	Day     string `json:"day"`
	Written string `json:"written,omitempty"`
	// Wording counts from 1, and is that which a revision gave or an attempt started from.
	// Restores is the earlier one that a revert brings back.
	Wording  int `json:"wording,omitempty"`
	Restores int `json:"restores,omitempty"`
	// HTML is the wording, as a diff if it changes another. It is empty where the page shows the same words.
	HTML template.HTML `json:"html,omitempty"`
	// Removes is set on an attempt that would leave nothing of the paragraph.
	Removes bool `json:"removes,omitempty"`
	// Path is set where the paragraph came to a file.
	Path    string `json:"path,omitempty"`
	Author  string `json:"author,omitempty"`
	Release string `json:"release,omitempty"`
	// Thread is a key of Threads. A revision whose pull request is not among them has its
	// commit's Subject and a URL, which is that of the Pull if it has one.
	Thread  int    `json:"thread,omitempty"`
	Pull    int    `json:"pull,omitempty"`
	Subject string `json:"subject,omitempty"`
	URL     string `json:"url,omitempty"`
	// Dropped says that a force-push has taken the commit away.
	Dropped  bool      `json:"dropped,omitempty"`
	Comments []Comment `json:"comments,omitempty"`
}

// A Comment is a discussion.Mention as a reader sees it.
type Comment struct {
	Kind    discussion.Kind `json:"kind"`
	Author  string          `json:"author,omitempty"`
	Day     string          `json:"day"`
	URL     string          `json:"url"`
	Wording int             `json:"wording"`
	Said    string          `json:"said,omitempty"`
	Lang    string          `json:"lang,omitempty"`
	// Passage is set for a comment with no words of its own.
	Passage  string `json:"passage,omitempty"`
	Draft    bool   `json:"draft,omitempty"`
	Reply    bool   `json:"reply,omitempty"`
	Suggests bool   `json:"suggests,omitempty"`
}

// Lives tells the life of each of the page's paragraphs, the gone ones included.
func (t *Text) Lives() Lives {
	lives := Lives{Threads: map[int]LifeThread{}, Paragraphs: map[string]Life{}}
	for _, s := range t.Stored.Threads {
		lives.Threads[s.Number] = LifeThread{s.URL, s.Title, s.State, dayOf(s.Opened), s.Closes}
	}
	for i, p := range t.Paragraphs {
		lives.Paragraphs[p.ID] = Life{t.lifeSteps(p, t.Stored.Paragraphs[i]), p.Into}
	}
	return lives
}

func dayOf(t time.Time) string { return diag.Day(t.UTC()) }

func (t *Text) lifeSteps(p *scout.Paragraph, stored archive.ManualParagraph) []Step {
	var steps []Step
	revisions, compare := 0, comparerFor(stored.Kind, stored.Language)
	for _, e := range scout.Life(p) {
		step := Step{Kind: "talk", Day: dayOf(e.At), Comments: commentsOf(p, e.Mentions)}
		switch {
		case e.Revision != nil:
			step = t.revisionStep(stored, revisions, e, compare)
			revisions++
		case e.Attempt != nil:
			step.Kind, step.Wording = "attempt", wordingsIn(p.Revisions[:e.Attempt.Wording+1])
			step.Author, step.Removes = e.Thread.Author, e.Attempt.Text == ""
			if !step.Removes {
				step.HTML = compare(e.Before, e.Attempt.Text)
			}
		}
		if e.Thread != nil {
			step.Thread = e.Thread.Number
		}
		// The review of a pull request goes with the wording that came of it.
		last := len(steps) - 1
		if last >= 0 && e.Revision != nil && steps[last].Kind == "talk" && steps[last].Thread == step.Thread {
			step.Comments, steps = steps[last].Comments, steps[:last]
		}
		steps = append(steps, step)
	}
	return steps
}

// revisionStep tells of the revision with an index.
func (t *Text) revisionStep(p archive.ManualParagraph, index int, e scout.Event, compare comparer) Step {
	r := *e.Revision
	step := Step{
		Kind: string(r.Change), Day: diag.Day(r.LandedDay()), Wording: wordingsIn(p.Revisions[:index+1]),
		Author: r.Author, Release: r.Release, Dropped: !r.Dropped.IsZero(),
	}
	if written := diag.Day(r.Date); written != step.Day {
		step.Written = written
	}
	if index == 0 || p.Revisions[index-1].Path != r.Path {
		step.Path = r.Path
	}
	if e.Thread == nil {
		step.Pull, step.Subject, step.URL = r.Pull, subjectOf(r), t.Page.Manual.addressOf(r, nil)
	}
	for i := range p.Revisions {
		if &p.Revisions[i] == e.Restores {
			step.Restores = wordingsIn(p.Revisions[:i+1])
		}
	}
	switch isOnPage := p.Line > 0 && wordingsIn(p.Revisions) == 1; {
	case r.Change == archive.Removed:
		step.HTML = compare(r.Text, "")
	case r.Change == archive.Reworded:
		step.HTML = compare(e.Before, r.Text)
	case r.Change == archive.Born && !isOnPage:
		step.HTML = compare(r.Text, r.Text)
	}
	return step
}

func commentsOf(p *scout.Paragraph, mentions []discussion.Mention) []Comment {
	var comments []Comment
	for _, m := range mentions {
		c := Comment{
			Kind: m.Kind, Author: m.Author, Day: dayOf(m.Date), URL: m.URL, Wording: wordingsIn(p.Revisions[:m.Wording+1]),
			Said: m.Said, Lang: document.GuessLang(m.Said), Draft: m.Proposed, Reply: m.ReplyTo != "", Suggests: m.Suggests,
		}
		if m.Said == "" && m.Kind == discussion.Quote {
			c.Passage = m.Passage
		}
		comments = append(comments, c)
	}
	return comments
}
