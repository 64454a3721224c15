package cite

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
)

// A file, a commit's message and a web page are works, and are all treated alike. Fetch reads
// the whole work as a document, looks for each quote in it, and stores a clipping of what
// it finds (work_clip.go). A build looks for the quote again, in the clipping (work_locate.go).

// A work is the stored record of a file, a commit's message or a web page, with its parsed clippings.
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

// lookups returns every quote's lookup, beginning with those that the last fetch made.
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
