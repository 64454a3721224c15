package cite

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

// A Revision is what a revision directive came to: one wording of a paragraph.
type Revision struct {
	Paragraph *Paragraph
	// Commit is the writer's commit= in lower case, and Label is label=.
	Commit, Label string
	// Clean says that the wording is asked for without its diff.
	Clean    bool
	Standing Standing

	// Step is the commit that the writer named, or the last one by the writer's day. It and
	// the rest are nil until the paragraph is fetched, and if the pinned wording is Lost.
	Step    *Step
	Wording *Wording
	// Phrases spell the wording, with the words of mark= set apart.
	Phrases []excerpt.Segment
	// Excerpt is the part of the wording that the card asks for, and View shows it. They
	// are nil for the whole wording.
	Excerpt *excerpt.Excerpt
	View    *document.View
	// Pasted says that the blockquote which opens the body holds that part, and is no rendering.
	Pasted bool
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

// A revisionRequest is a revision directive, read but not looked up.
type revisionRequest struct {
	*page.Directive
	paragraph *Paragraph
	// commit is in lower case.
	commit string
	on     time.Time
	clean  bool
	// part is nil unless only some of the words are asked for.
	part *quoteRequest
}

func (c *checker) readRevision(d *page.Directive) (*revisionRequest, diag.List) {
	r := read(d, "on", "commit", "view", "label", "mark", "from", "to", "nth", "cut", "check")
	req := &revisionRequest{
		Directive: d, paragraph: c.soleParagraph(r), on: r.day(), commit: strings.ToLower(d.Args.Value("commit")),
	}
	view := r.choice("view", "diff", "text")
	mark, marked := d.Args.Get("mark")
	req.part = readPart(r)
	req.clean = view == "text" || marked || req.part != nil
	if req.part != nil && view == "diff" {
		r.problems.Fail(at(d, "view"), "a part of a wording is shown as clean text, not as view=diff", "keep one of the two")
	}
	if marked && view == "diff" {
		r.problems.Fail(mark.Pos, "mark= needs the clean text, not view=diff", "keep one of the two")
	}
	if _, dated := d.Args.Get("on"); !dated && req.commit == "" {
		r.problems.Fail(d.Pos, "revision does not say which wording to show",
			"add a day, on=2024-12-09, or a commit, commit=4f1c9e2")
	}
	return req, r.problems
}

func (c *checker) revision(d *page.Directive) *Citation {
	req, problems := c.readRevision(d)
	if !c.passes(problems) {
		return nil
	}
	lock, err := c.archive.Lock()
	if err != nil {
		c.report(d.Pos, err)
		return nil
	}
	p, shown := req.paragraph, req.resolve(lock)
	r := &Revision{
		Paragraph: p, Commit: req.commit, Label: d.Args.Value("label"), Clean: req.clean,
		Standing: shown.standing, Step: shown.step, Wording: shown.wording,
		Pasted: req.part != nil && req.part.Pasted != "",
	}
	switch shown.standing {
	case Unfetched:
	case Lost:
		c.problems.Warn(d.Pos, fmt.Sprintf("the wording that this card is pinned to is not in the archive's history of "+
			"paragraph %q; the page shows your retelling", p.Name),
			"run letopis fetch; if the wording does not come back, reread it and run letopis fetch --repin")
	default:
		// A pin holds a wording against changes of the history, but it does not excuse an
		// on= that is earlier than its commit=.
		if _, problems := req.current(); (shown.standing != Superseded || req.commit != "") && !c.passes(problems) {
			return nil
		}
		c.checkDayIsKnown(req)
		if shown.standing == Unaccepted {
			c.problems.Warn(d.Pos, fmt.Sprintf("this card was pinned to other words before the homes of "+
				"paragraph %q changed; now it shows:\n%s", p.Name, word.Abridge(r.Wording.Text, passageLength)),
				"check your translation, then run letopis fetch --repin to accept this wording; "+
					"to keep the earlier one, restore the homes")
		}
		if req.part != nil && !c.quotePart(r, req.part) {
			return nil
		}
		var unmatched []string
		r.Phrases, unmatched = excerpt.Mark(r.Wording.Text, marks(d)...)
		if req.part == nil {
			c.failMarks(d, unmatched, "this wording", "it is:\n"+r.Wording.Text)
		}
	}
	return &Citation{On: req.on, Revision: r}
}

func (c *checker) checkDayIsKnown(req *revisionRequest) {
	if p := req.paragraph; req.isAhead() {
		message := fmt.Sprintf("paragraph %q was last checked on %s, so its wording on %s is not known",
			p.Name, diag.Day(p.Checked), diag.Day(req.on))
		c.problems.Warn(at(req.Directive, "on"), message, "run letopis fetch, or give an earlier day")
	}
}

// isAhead reports whether the request is for a day after the paragraph's last check.
func (req *revisionRequest) isAhead() bool {
	checked := req.paragraph.Checked
	return req.commit == "" && !checked.IsZero() && req.on.After(checked.Add(zoneSlack))
}

// current returns what the request chooses in a fetched paragraph as it is now. If that
// is nothing, the problems say why.
func (req *revisionRequest) current() (choice, diag.List) {
	step, problems := findStep(req.Directive, req.paragraph, req.on, req.commit)
	switch {
	case problems.Failed():
		return choice{standing: Unmatched}, problems
	case req.commit != "":
		return choice{Unpinned, step, req.paragraph.writtenBy(step)}, nil
	}
	return choice{Unpinned, step, step.Wording}, nil
}

// findStep finds the step that a revision names by its commit, or else by its day.
func findStep(d *page.Directive, p *Paragraph, on time.Time, commit string) (*Step, diag.List) {
	var problems diag.List
	wordings := "its wordings are:" + listing(p.Wordings, func(w *Wording) string {
		return fmt.Sprintf("on=%s commit=%s", diag.Day(w.Step.Day), w.Step.ShortCommit())
	})
	step, pos := p.lastWritten(on), at(d, "on")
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
		message := fmt.Sprintf("commit %s was made on %s, after %s", commit, diag.Day(step.Day), diag.Day(on))
		problems.Fail(at(d, "on"), message, "correct on=, or remove it")
	}
	return step, problems
}
