package story

import (
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/worddiff"
)

// A Quote is the card of someone's words.
type Quote struct {
	Standing Standing
	// Thread is nil for a source Elsewhere.
	Thread *Thread
	Author Person
	// Source names the thread or the site. URL opens the very words, where
	// they are known.
	Source, URL string
	// Noticed is when fetch saw that the comment was Edited or Deleted.
	Noticed time.Time

	// Blocks are the source's own words if the quote is Checked. Otherwise they
	// are what the writer pasted, and only where the card has nothing else or
	// never will. Text is the same without markup, and Lang may be empty.
	Blocks     []excerpt.Block
	Text, Lang string
	// Translated says that the writer's rendering stands beside Blocks.
	Translated bool
	// Quoting says that the author was only quoting these words.
	Quoting bool
	// Hidden says that a moderator folded the comment away.
	Hidden bool
	// Whole is the comment as it is now; empty if Blocks are all of it, or it
	// is deleted.
	Whole template.HTML
	// Verdict is a review's, such as "approved".
	Verdict string
	// Review is set for a comment on a line of a pull request.
	Review *Review
	// Docs is what the page's first paragraph said that day, or nil.
	Docs *Wording
}

// Checked reports whether the words are known to occur in the comment.
func (q *Quote) Checked() bool {
	return slices.Contains([]Standing{Unpinned, Intact, Amended, Edited, Deleted}, q.Standing)
}

// A Review is the part of a diff that a comment is about.
type Review struct {
	Path string
	// Lines are the lines commented on, without their signs.
	Lines []worddiff.Edit
	// Suggestions holds a word diff of those lines for each suggested change.
	Suggestions [][]worddiff.Edit
}

// anchorDigits of a quote's key tell a page's cards apart, and are short
// enough to read out.
const anchorDigits = 6

func (b *builder) quote(d *page.Directive) *Card {
	req, problems := readQuote(d)
	if b.problems.Add(problems); problems.Failed() {
		return nil
	}
	q := &Quote{Standing: Elsewhere}
	card := &Card{ID: "quote-" + req.key().Selector[:anchorDigits], When: Moment{At: req.on}, Quote: q}
	if req.other {
		q.URL, q.Source = req.source.Value, req.source.Value
		if address, err := url.Parse(q.URL); err == nil {
			q.Source = strings.TrimPrefix(address.Hostname(), "www.")
		}
		q.Author = b.person(&Thread{}, req.login, "", d.Args.Value("by"))
		b.showPasted(q, req)
		return card
	}

	t := b.thread(req.ref.Thread, req.source.Pos)
	lock, err := b.archive.Lock()
	if err != nil {
		b.report(d.Pos, err)
		return nil
	}
	found := req.resolve(t, lock)
	q.Standing, q.Thread, q.Source, q.URL = found.standing, t, t.Ref.String(), req.ref.URL()
	switch found.standing {
	case Unmatched:
		b.problems.Add(req.explain(t))
		return nil
	case Lost:
		b.problems.Warn(d.Pos, fmt.Sprintf("the words that this quote is pinned to are not in the archive's copy of %s; the page shows your retelling", t.Ref),
			req.lostHint(t, found.comment, lock[req.key()]))
		q.URL = t.URL
		fallthrough
	case Unfetched:
		q.Author = b.person(&Thread{}, req.login, "", d.Args.Value("by"))
		if erased := found.comment != nil && found.comment.Erased; d.Rest.Blank() && !erased {
			b.showPasted(q, req)
		}
	default:
		card.When = exactly(found.comment.Created)
		b.showFound(q, req, found)
		b.checkName(d, t, req.login, found.comment.Author)
	}
	return card
}

// showPasted puts the writer's own copy of the words on an unchecked card.
func (b *builder) showPasted(q *Quote, req *quoteRequest) {
	for _, match := range excerpt.LocateAll(excerpt.Query{}, []*excerpt.Source{excerpt.NewComment(req.Pasted, "")}) {
		b.showExcerpt(q, req, match)
	}
}

func (b *builder) showExcerpt(q *Quote, req *quoteRequest, match *excerpt.Excerpt) {
	marks := req.Args.All("mark")
	var words, unmatched []string
	for _, mark := range marks {
		words = append(words, mark.Value)
	}
	q.Blocks, unmatched = match.Blocks(words...)
	q.Text, q.Lang = match.Text(), cmp.Or(req.Args.Value("lang"), match.Lang())
	q.Translated = b.translates(req.Rest, q.Lang)
	for _, mark := range marks {
		if slices.Contains(unmatched, mark.Value) {
			b.problems.Fail(mark.Pos, fmt.Sprintf("mark=%q is not in the quoted words", mark.Value), "they are:\n"+q.Text)
		}
	}
}

func (b *builder) showFound(q *Quote, req *quoteRequest, found finding) {
	c := found.comment
	b.showExcerpt(q, req, found.excerpt)
	q.Author = b.person(q.Thread, c.Author, c.Association, req.Args.Value("by"))
	q.Noticed, q.Quoting, q.Hidden, q.Verdict = found.noticed.UTC(), found.excerpt.Quoting, c.Hidden != "", c.Verdict
	q.URL = cmp.Or(c.URL, q.Thread.URL)
	switch {
	case found.standing == Deleted:
		q.URL = q.Thread.URL
	case found.standing == Edited:
		q.Whole = document.CommentHTML(c.Body, q.Thread.URL)
	case !found.excerpt.Whole || found.standing == Amended:
		q.Whole = document.CommentHTML(c.Body, q.Thread.URL)
		if !strings.Contains(q.URL, "#") {
			q.URL += "#"
		}
		q.URL += found.excerpt.Fragment()
	}
	if c.Diff != nil {
		q.Review = review(c.Diff, found.text.Document().Suggestions)
		q.Blocks = slices.DeleteFunc(q.Blocks, func(block excerpt.Block) bool { return block.Kind == document.Suggestion && !block.Quoted })
	}
	if len(b.paragraphs) > 0 {
		q.Docs = b.paragraphs[0].wordingOn(dayOf(c.Created.UTC()))
	}
	if dropped := found.excerpt.Negations(); len(dropped) > 0 && req.Args.Value("cut") != "ok" {
		b.problems.Warn(req.wordsPos, fmt.Sprintf(`the quote drops "%s" from its sentence, which may reverse the meaning`, strings.Join(dropped, `", "`)),
			"quote those words too, or add cut=ok if the meaning is kept")
	}
}

func review(diff *archive.Diff, suggestions []string) *Review {
	r := &Review{Path: diff.Path}
	lines := slices.DeleteFunc(strings.Split(strings.ReplaceAll(diff.Hunk, "\r", ""), "\n"), func(line string) bool {
		return line == "" || strings.HasPrefix(line, "@@") || strings.HasPrefix(line, `\`)
	})
	var replaced []string
	for _, line := range lines[max(0, len(lines)-max(1, diff.Lines)):] {
		edit := worddiff.Edit{Op: worddiff.Keep, Text: strings.TrimPrefix(line, " ")}
		switch line[0] {
		case '+':
			edit = worddiff.Edit{Op: worddiff.Insert, Text: line[1:]}
		case '-':
			edit = worddiff.Edit{Op: worddiff.Delete, Text: line[1:]}
		}
		if r.Lines = append(r.Lines, edit); edit.Op != worddiff.Delete {
			replaced = append(replaced, edit.Text)
		}
	}
	for _, suggestion := range suggestions {
		r.Suggestions = append(r.Suggestions, worddiff.Diff(strings.Join(replaced, "\n"), strings.TrimRight(suggestion, "\n")))
	}
	return r
}
