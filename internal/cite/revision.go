package cite

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/text/excerpt"
)

// A Revision is what a revision directive came to: one wording of a paragraph.
type Revision struct {
	Paragraph *Paragraph
	// Commit is the writer's commit= in lower case, and Label is label=.
	Commit, Label string
	// Clean says that the wording is asked for without its diff.
	Clean bool

	// Step is the commit that the writer named, or the last one by the writer's day.
	// It and the rest are nil until the paragraph is fetched.
	Step    *Step
	Wording *Wording
	// Phrases spell the wording, with the words of mark= set apart.
	Phrases []excerpt.Segment
}

// paragraph finds the paragraph whose name is the first of a directive's bare words.
func (c *checker) paragraph(d *page.Directive, words page.Args) (*Paragraph, diag.List) {
	var names []string
	for _, p := range c.result.Paragraphs {
		if len(words) > 0 && p.Name == words[0].Value {
			return p, nil
		}
		names = append(names, p.Name)
	}
	pos, message, hint := d.Pos, d.Name+" needs the name of a paragraph", "use one of: "+strings.Join(names, ", ")
	if len(words) > 0 {
		pos, message = words[0].Pos, fmt.Sprintf("the page has no paragraph %q", words[0].Value)
		hint = diag.Suggest(words[0].Value, names)
	}
	if len(names) == 0 {
		hint = "name it under paragraphs: in the front matter, with its repo, path and find"
	}
	var problems diag.List
	problems.Fail(pos, message, hint)
	return nil, problems
}

// soleParagraph reads a directive whose only bare word names a paragraph.
func (c *checker) soleParagraph(r *reader) *Paragraph {
	words := r.Args.All("")
	p, problems := c.paragraph(r.Directive, words)
	r.problems.Add(problems)
	r.stray(words[min(1, len(words)):])
	return p
}

func (c *checker) history(d *page.Directive) *Citation {
	r := read(d)
	p := c.soleParagraph(r)
	if !c.passes(r.problems) {
		return nil
	}
	return &Citation{History: p}
}

func (c *checker) revision(d *page.Directive) *Citation {
	r := read(d, "on", "commit", "view", "label", "mark")
	p, on := c.soleParagraph(r), r.day()
	view := r.choice("view", "diff", "text")
	mark, marked := d.Args.Get("mark")
	revision := &Revision{
		Paragraph: p, Commit: strings.ToLower(d.Args.Value("commit")), Label: d.Args.Value("label"),
		Clean: view == "text" || marked,
	}
	if marked && view == "diff" {
		r.problems.Fail(mark.Pos, "mark= needs the clean text, not view=diff", "keep one of the two")
	}
	if _, dated := d.Args.Get("on"); !dated && revision.Commit == "" {
		r.problems.Fail(d.Pos, "revision does not say which wording to show",
			"add a day, on=2024-12-09, or a commit, commit=4f1c9e2")
	}
	if !c.passes(r.problems) || p.Fetched() && !c.findWording(d, revision, on) {
		return nil
	}
	return &Citation{On: on, Revision: revision}
}

// findWording fills in the wording of a fetched paragraph. It returns false, having
// reported why, if there is none.
func (c *checker) findWording(d *page.Directive, r *Revision, on time.Time) bool {
	p := r.Paragraph
	step, problems := findStep(d, p, on, r.Commit)
	if !c.passes(problems) {
		return false
	}
	r.Step, r.Wording = step, step.Wording
	if r.Commit != "" {
		r.Wording = p.writtenBy(step)
	} else if !p.Checked.IsZero() && on.After(p.Checked.Add(zoneSlack)) {
		message := fmt.Sprintf("paragraph %q was last checked on %s, so its wording on %s is not known",
			p.Name, diag.Day(p.Checked), diag.Day(on))
		c.problems.Warn(at(d, "on"), message, "run letopis fetch, or give an earlier day")
	}
	var unmatched []string
	r.Phrases, unmatched = excerpt.Mark(r.Wording.Text, marks(d)...)
	c.failMarks(d, unmatched, "this wording", "it is:\n"+r.Wording.Text)
	return true
}

// findStep finds the step that a revision names by its commit, or else by its day.
func findStep(d *page.Directive, p *Paragraph, on time.Time, commit string) (*Step, diag.List) {
	var problems diag.List
	wordings := "its wordings are:" + listing(p.Wordings, func(w *Wording) string {
		return fmt.Sprintf("on=%s commit=%s", diag.Day(w.Step.Day), w.Step.ShortCommit())
	})
	step, pos := p.inForce(on), at(d, "on")
	if commit != "" {
		pos = at(d, "commit")
		found := slices.DeleteFunc(slices.Clone(p.Steps), func(s *Step) bool { return !s.Is(commit) })
		if len(found) == 0 {
			problems.Fail(pos, fmt.Sprintf("commit %s did not change paragraph %q", commit, p.Name), wordings)
			return nil, problems
		}
		if found[0].Commit != found[len(found)-1].Commit {
			problems.Fail(pos, fmt.Sprintf("more than one commit of paragraph %q begins with %s", p.Name, commit), wordings)
			return nil, problems
		}
		step = found[0]
	}
	switch {
	case step == nil:
		problems.Fail(pos, fmt.Sprintf("paragraph %q was not written yet on %s", p.Name, diag.Day(on)), wordings)
	case step.Change == archive.Removed:
		problems.Fail(pos, fmt.Sprintf("paragraph %q was removed on %s", p.Name, diag.Day(step.Day)),
			"if it went to another repository, add that home under paragraphs; "+wordings)
	case !on.IsZero() && on.Before(step.Day):
		problems.Fail(at(d, "on"), fmt.Sprintf("commit %s was made on %s, after %s", commit, diag.Day(step.Day), diag.Day(on)),
			"correct on=, or remove it")
	}
	return step, problems
}
