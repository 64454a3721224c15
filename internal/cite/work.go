package cite

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
)

// A file, a commit's message and a web page are works, and all take one path. Fetch reads
// the whole work as a document, looks for each quote in it, and stores a clipping of what
// it finds (work_clip.go). A build looks for the quote again, in the clipping.

// A work is what the archive has of one.
type work struct {
	ref source.Work
	// stored is nil until the work is fetched.
	stored  *archive.Work
	checked time.Time
	texts   map[string]*excerpt.Source // by a clipping's HTML
}

func newWork(ref source.Work, stored *archive.Work, checked time.Time) *work {
	return &work{ref: ref, stored: stored, checked: checked, texts: map[string]*excerpt.Source{}}
}

// work looks a work up, once for the page.
func (c *checker) work(ref source.Work, pos diag.Pos) *work {
	if i := slices.IndexFunc(c.works, func(w *work) bool { return w.ref == ref }); i >= 0 {
		return c.works[i]
	}
	stored, err := c.archive.Work(ref)
	w := newWork(ref, stored, time.Time{})
	if stored != nil && !stored.Erased {
		w.checked, err = c.archive.WorkChecked(ref)
	}
	if err != nil {
		c.report(pos, err)
	}
	c.works = append(c.works, w)
	return w
}

// text parses a clipping, once. One that cannot be read has no words.
func (w *work) text(clipping *archive.Clipping) *excerpt.Source {
	if w.texts[clipping.HTML] == nil {
		w.texts[clipping.HTML] = excerpt.NewSource(func() *document.Document {
			text, _, _ := document.ParseHTML(clipping.HTML, "")
			return cmp.Or(text, &document.Document{})
		})
	}
	return w.texts[clipping.HTML]
}

// lookups returns every quote's lookup: first those that the last fetch made.
func (w *work) lookups() []archive.Lookup {
	var fresh, stale []archive.Lookup
	for _, selector := range slices.Sorted(maps.Keys(w.stored.Lookups)) {
		if l := w.stored.Lookups[selector]; l.Now != nil && !l.Now.Seen.IsZero() {
			stale = append(stale, l)
		} else {
			fresh = append(fresh, l)
		}
	}
	return append(fresh, stale...)
}

// A clipped is what a quote's lookup in a work came to. It has a clipping if it has an excerpt.
type clipped struct {
	standing Standing
	clipping *archive.Clipping
	text     *excerpt.Source
	excerpt  *excerpt.Excerpt
	// noticed is when fetch saw that the work had changed or gone.
	noticed time.Time
	// partial says that the clipping was made for another quote, and may lack some context.
	partial bool
}

// shown is all that the card shows or can open, on one line. It is empty if nothing was found.
func (f clipped) shown() string {
	if f.excerpt == nil {
		return ""
	}
	return strings.Join(strings.Fields(f.text.Document().Plain(f.excerpt.Shown())), " ")
}

// pin returns the pin of what was found in a work, or zero if nothing was.
func (f clipped) pin(in source.Work) archive.Pin {
	if f.excerpt == nil {
		return archive.Pin{}
	}
	commit := f.clipping.Commit
	pin := archive.NewPin(cmp.Or(commit.Hash, archive.OnPage), f.excerpt.Hash()).In(f.clipping.HTML)
	if f.partial {
		pin.Context = "" // until a fetch has seen all of it
	}
	if in.Kind() == source.KindCommit {
		return pin.By(commit.Author, commit.Date)
	}
	return pin
}

// matchesIn returns every match of the quote in a clipping, which may be nil.
func (req *quoteRequest) matchesIn(w *work, clipping *archive.Clipping) []clipped {
	if clipping == nil {
		return nil
	}
	query, text := req.query, w.text(clipping)
	if len(req.words) == 0 {
		query = excerpt.Literal(clipping.Words)
	}
	var found []clipped
	for _, match := range excerpt.LocateAll(query, []*excerpt.Source{text}) {
		found = append(found, clipped{standing: Unpinned, clipping: clipping, text: text, excerpt: match})
	}
	return found
}

// meantIn returns the match for which a clipping was made.
func (req *quoteRequest) meantIn(w *work, clipping *archive.Clipping) clipped {
	if found := req.matchesIn(w, clipping); len(found) > 0 && clipping.Match >= 0 && clipping.Match < len(found) {
		return found[clipping.Match]
	}
	return clipped{standing: Unmatched}
}

// present finds the words in the work as it was last seen. Noticed is set if it has gone since.
func (req *quoteRequest) present(w *work) clipped {
	own, lookedFor := w.stored.Lookups[req.key().Selector]
	switch {
	case !lookedFor:
		return req.borrowed(w)
	case own.Miss != nil:
		return clipped{standing: Unmatched, noticed: own.Gone}
	}
	found := req.meantIn(w, own.Now)
	found.noticed = own.Gone
	return found
}

// resolveIn finds what the page shows: the pinned words, or with no pin, the words as they are now.
func (req *quoteRequest) resolveIn(w *work, lock archive.Lock) clipped {
	switch {
	case w.stored == nil:
		return clipped{standing: Unfetched}
	case w.stored.Erased:
		return clipped{standing: Lost}
	}
	now := req.present(w)
	shown := now
	if pin, pinned := lock[req.key()]; pinned {
		shown = req.pinnedIn(w, pin, now)
	} else if now.excerpt != nil && req.displacedIn(w, now, lock).excerpt != nil {
		shown.standing = Unaccepted
	}
	if shown.excerpt != nil && !now.noticed.IsZero() {
		shown.standing, shown.noticed = Deleted, now.noticed
	}
	return shown
}

// pinnedIn finds the words that a pin holds, in the surroundings that they had then.
func (req *quoteRequest) pinnedIn(w *work, pin archive.Pin, now clipped) clipped {
	own := w.stored.Lookups[req.key().Selector]
	shown, stillThere := req.meantIn(w, own.Earlier), now.pin(w.ref).Digest == pin.Digest
	switch kept := shown.pin(w.ref).Digest == pin.Digest; {
	// Fetch keeps an earlier clipping only if the card would differ, and a later pin outdates it.
	case stillThere && (!kept || pin.Context == "" || now.pin(w.ref).Context == pin.Context):
		shown, shown.standing = now, Intact
	case stillThere:
		shown.standing, shown.noticed = Amended, own.Changed
	case kept:
		shown.standing, shown.noticed = Edited, own.Changed
	case now.standing == Unfetched:
		return now
	default:
		return clipped{standing: Lost}
	}
	if pin.Byline != "" && pin.Byline != shown.pin(w.ref).Byline {
		return clipped{standing: Misattributed}
	}
	return shown
}

// displacedIn returns what a quote without a pin would have found before the work changed,
// if that is not what it finds now and the writer has not accepted the change.
func (req *quoteRequest) displacedIn(w *work, now clipped, lock archive.Lock) clipped {
	for _, selector := range slices.Sorted(maps.Keys(w.stored.Lookups)) {
		found := req.matchesIn(w, w.stored.Lookups[selector].Earlier)
		if len(found) != 1 || found[0].excerpt.Hash() == now.excerpt.Hash() || len(req.words) == 0 {
			continue
		}
		pin, pinned := lock[archive.Key{Source: req.key().Source, Selector: selector}]
		if !pinned || pin.Digest != now.pin(w.ref).Digest {
			return found[0]
		}
	}
	return clipped{}
}
