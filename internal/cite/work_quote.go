package cite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
)

// A Passage is the part of a file, a commit's message or a web page that has a quote's words.
type Passage struct {
	*archive.Clipping
	// Checked is the last day on which fetch saw the words there.
	Checked time.Time
	// Around is all that the archive keeps of the passage. Now is the same as it reads
	// today, or nil unless the quote is Amended or Edited and something like it is there.
	Around, Now *document.Document
}

// URL leads to the passage in a work. It is empty for a repository with no web address.
func (p *Passage) URL(ref source.Ref) string {
	switch ref.Kind {
	case source.KindFile:
		return p.Repo.FileLines(p.Commit.Hash, ref.Work.Path, cmp.Or(ref.Lines, p.Lines))
	case source.KindCommit:
		return p.Repo.Commit(p.Commit.Hash)
	}
	return strings.TrimSuffix(ref.Work.Address+"#"+ref.Anchor+p.Fragment, "#")
}

// quoteWork is quoteThread for a work.
func (c *checker) quoteWork(q *Quote, req *quoteRequest, lock archive.Lock) bool {
	w := c.work(req.ref.Work, req.sourcePos)
	found := req.resolveIn(w, lock)
	q.Standing = found.standing
	q.Ref.Server, _ = c.archive.Server() // reading the work's day reports a damaged file
	switch found.standing {
	case Unmatched:
		c.problems.Add(req.explainIn(w))
		return false
	case Lost, Misattributed:
		message, hint := req.explainLossIn(w, found)
		c.problems.Warn(req.Pos, message+"; the page shows your retelling", hint)
	case Unfetched:
		if !slices.ContainsFunc(c.result.Missing, func(u Use) bool { return u.Source == w.ref.Ref() }) {
			c.result.Missing = append(c.result.Missing, Use{req.sourcePos, w.ref.Ref()})
		}
	case Unaccepted:
		c.warnUnaccepted(req.Pos, req.displacedIn(w, found, lock).excerpt.Text(), found.excerpt.Text())
	}
	if found.excerpt == nil {
		// Words that were erased on request must not come back from the writer's copy.
		if erased := w.stored != nil && w.stored.Erased; req.Rest.Blank() && !erased {
			q.Excerpt = req.pastedWords()
		}
		return true
	}
	q.Excerpt, q.Noticed = found.excerpt, found.noticed
	q.Passage = &Passage{
		Clipping: found.clipping, Checked: cmp.Or(found.clipping.Seen, w.checked), Around: found.text.Document(),
	}
	if own := w.stored.Lookups[q.Key.Selector]; own.Now != nil && own.Now != found.clipping && own.Gone.IsZero() {
		q.Passage.Now = w.text(own.Now).Document()
	}
	if found.standing != Deleted {
		c.noteChecked(w.checked)
	}
	c.checkRendering(req, found.excerpt, found.text,
		"the "+w.ref.Kind().Noun()+"'s own words, but they are not in the passage")
	if w.ref.Kind() == source.KindCommit {
		c.checkCommitter(req.Directive, found.clipping.Commit.Author)
	}
	return c.checkCommitDay(req, found.clipping.Commit)
}

// checkCommitDay sees that the on= of a quote at a commit agrees with git.
func (c *checker) checkCommitDay(req *quoteRequest, commit archive.Commit) bool {
	near := func(day time.Time) bool { return day.Sub(req.on).Abs() <= zoneSlack }
	if req.on.IsZero() || req.ref.Work.Commit == "" || near(commit.Day()) || near(commit.LandedDay()) ||
		req.ref.Kind == source.KindFile && req.on.After(commit.Day()) {
		return true
	}
	c.problems.Fail(at(req.Directive, "on"), fmt.Sprintf("commit %s was made on %s, not on %s",
		source.ShortCommit(commit.Hash), diag.Day(commit.Day()), diag.Day(req.on)), "correct on=, or remove it")
	return false
}

func (req *quoteRequest) stateIn(w *work, lock archive.Lock) State {
	shown := req.resolveIn(w, lock)
	state := State{Pos: req.Pos, Source: w.ref.Ref(), Key: req.key(), Standing: shown.standing, URL: req.ref.URL()}
	if shown.excerpt != nil {
		state.URL = (&Passage{Clipping: shown.clipping}).URL(req.ref.Whole())
		state.URL, _, _ = strings.Cut(state.URL, "#")
	}
	if w.stored == nil || w.stored.Erased {
		return state
	}
	now := req.present(w)
	if state.Pin = now.pin(w.ref); shown.standing == Intact {
		state.context = state.Pin.Context
	}
	if shown.excerpt != nil && now.excerpt != nil && shown.shown() != now.shown() {
		state.Then, state.Today = shown.shown(), now.shown()
	}
	return state
}
