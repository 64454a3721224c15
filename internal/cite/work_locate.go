package cite

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/excerpt"
)

// This file finds a quote in the clippings of a work, as locate.go and pin.go do in a thread.

// A clipped is a finding in a work. Its clipping, text and excerpt are all set, or else all nil.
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
	shown := req.meantIn(w, own.Earlier)
	stillThere, kept := now.pin(w.ref).Digest == pin.Digest, shown.pin(w.ref).Digest == pin.Digest
	switch {
	case stillThere && (!kept || pin.Context == "" || now.pin(w.ref).Context == pin.Context):
		// Fetch keeps an earlier clipping only if the card has changed. That clipping no longer
		// counts once the writer has pinned the present one.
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
