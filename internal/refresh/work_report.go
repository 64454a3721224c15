package refresh

import (
	"cmp"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
)

// addWork tells what a fetch changed in a work. At the first fetch, before is nil.
func (r *Report) addWork(s *target, before, after *archive.Work) {
	news := sourceNews{heading: note{text: say(theirs(s.name()))}}
	isGone := func(w *archive.Work) bool {
		return slices.ContainsFunc(lookupsOf(w), func(l archive.Lookup) bool { return !l.Gone.IsZero() })
	}
	var added, changed int
	for selector, l := range after.Lookups {
		old, known := cmp.Or(before, &archive.Work{}).Lookups[selector]
		switch {
		case !known && l.Miss == nil:
			added++
		case known && (htmlOf(old.Now) != htmlOf(l.Now) || (old.Miss == nil) != (l.Miss == nil)):
			changed++
		}
	}
	switch {
	case before == nil && added == 0:
		news.tell(ours("read for the first time, but its quotes have no single match"))
	case before == nil:
		news.tell(ours("read for the first time: " + diag.Plural(added, "quote") + " found"))
	case isGone(after) && !isGone(before):
		news.tell(ours("is no longer there; the archive keeps the quoted passages"))
	case isGone(before) && !isGone(after):
		news.tell(ours("is back"))
	case added > 0:
		news.tell(ours(diag.Plural(added, "more quote") + " found"))
	}
	if changed > 0 {
		news.tell(ours("has changed in or near " + diag.Plural(changed, "quoted passage")))
	}
	if len(news.notes) == 0 {
		news.tell(ours("details changed, such as its title or which quotes it has"))
	}
	r.sources = append(r.sources, news)
}

func htmlOf(clipping *archive.Clipping) string { return cmp.Or(clipping, &archive.Clipping{}).HTML }
