package cite

import (
	"cmp"
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
)

// A Reading is one fetch of a work, with all that decides what the archive keeps of it.
type Reading struct {
	Work   source.Work
	Origin archive.Origin
	Text   *document.Document
	Day    time.Time
	// Stored is what the archive had, or nil, and Checked is the day of that.
	Stored  *archive.Work
	Checked time.Time
	Lock    archive.Lock
}

// Clip returns what to store of a work: a lookup for each quote that the pages make of it.
// An earlier lookup is kept for as long as the lock has its pin.
func (r Reading) Clip(pages []*page.Page) archive.Work {
	before := newWork(r.Work, cmp.Or(r.Stored, &archive.Work{}), r.Checked)
	next := archive.Work{Work: r.Work, Lookups: map[string]archive.Lookup{}}
	for selector, l := range before.stored.Lookups {
		if _, pinned := r.Lock[archive.Key{Source: source.Ref{Kind: r.Work.Kind()}, Selector: selector}]; pinned {
			l.Now, l.Gone = seenOn(l.Now, r.Checked), time.Time{}
			next.Lookups[selector] = l
		}
	}
	whole := excerpt.NewSource(func() *document.Document { return r.Text })
	for _, p := range pages {
		for _, req := range checkedQuotes(p) {
			if req.ref.Work.Is(r.Work) {
				next.Lookups[req.key().Selector] = r.lookUp(req, whole, before)
			}
		}
	}
	return next
}

// Vanished returns what to store of a work that is no longer there. It needs no Text.
func (r Reading) Vanished() archive.Work {
	next := archive.Work{Work: r.Work, Lookups: map[string]archive.Lookup{}}
	for selector, l := range r.Stored.Lookups {
		l.Now, l.Gone = seenOn(l.Now, r.Checked), cmp.Or(l.Gone, r.Day)
		next.Lookups[selector] = l
	}
	return next
}

// seenOn returns a copy of a clipping that is dated to a day, unless it has a date already. A clipping
// without one counts as seen at the work's last check, which is not true of one that is only kept.
func seenOn(clipping *archive.Clipping, day time.Time) *archive.Clipping {
	if clipping == nil {
		return nil
	}
	dated := *clipping
	dated.Seen = cmp.Or(dated.Seen, day)
	return &dated
}

// lookUp looks for one quote in the whole work, and keeps the words that its page shows
// if the work no longer has them as they were.
func (r Reading) lookUp(req *quoteRequest, whole *excerpt.Source, before *work) archive.Lookup {
	pin := r.Lock[req.key()]
	var l archive.Lookup
	var now clipped
	found, miss := req.chooseOnLines(whole, pin)
	if miss == nil {
		l.Now = r.clipping(found.Shown())
		if len(req.words) == 0 && req.ref.Lines.First > 0 {
			l.Now.Words = r.Text.Plain(found.Extent())
		}
		l.Now.Lines.First, l.Now.Lines.Last = r.Text.LinesOf(found.Extent())
		if r.Work.Kind() == source.KindPage {
			l.Now.Fragment = found.Fragment()
		}
		now = req.place(before, l.Now, whole, found)
	} else if l.Miss = &miss.Miss; !miss.near.Empty() {
		// The writer will most likely mend the quote to these words, which need their context.
		for _, near := range excerpt.LocateWithin(excerpt.Query{}, whole, miss.near) {
			l.Now = r.clipping(near.Shown())
		}
	}

	was, stored := req.resolveIn(before, r.Lock), before.stored.Lookups[req.key().Selector]
	switch {
	case was.standing == Unaccepted:
		l.Earlier, l.Changed = stored.Earlier, stored.Changed
	case pin.Context == "" && pin.Digest == now.pin(r.Work).Digest && now.excerpt != nil:
		// The pin was made from another quote's clipping, and holds no surroundings that could have changed.
	case was.excerpt != nil && was.standing != Unpinned && was.shown() != now.shown():
		l.Earlier, l.Changed = seenOn(was.clipping, r.Checked), r.Day
		if was.clipping == stored.Earlier {
			l.Changed = stored.Changed
		}
	case was.standing == Lost:
		// The lock may be mended yet, and these words cannot be fetched again.
		l.Earlier, l.Changed = stored.Earlier, stored.Changed
	}
	return l
}

// longestMessage is how many bytes of a commit's message are kept whole. A longer one is a
// squashed list of other commits.
const longestMessage = 8 << 10

func (r Reading) clipping(shown document.Range) *archive.Clipping {
	kept := r.Text.Around(shown)
	if r.Work.Kind() == source.KindCommit && len(r.Text.Text) <= longestMessage {
		kept = r.Text.Whole()
	}
	return &archive.Clipping{
		Origin: r.Origin, HTML: r.Text.Clip(kept), MoreBefore: kept.Start > 0, MoreAfter: kept.End < len(r.Text.Text),
	}
}

// place finds in a clipping the match that was made in another text, and notes in the clipping
// which of its matches that is. Where the words repeat, the sentence around them decides.
func (req *quoteRequest) place(w *work, clipping *archive.Clipping, in *excerpt.Source, match *excerpt.Excerpt) clipped {
	meant := clipped{text: in, excerpt: match}
	sameWords := func(f clipped) bool { return f.excerpt.Hash() == match.Hash() }
	sameSentence := func(f clipped) bool { return sameWords(f) && f.shown() == meant.shown() }
	found := req.matchesIn(w, clipping)
	if clipping.Match = slices.IndexFunc(found, sameSentence); clipping.Match < 0 {
		clipping.Match = max(0, slices.IndexFunc(found, sameWords))
	}
	return req.meantIn(w, clipping)
}
