package refresh

import (
	"fmt"
	"slices"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// EraseWork removes all that the archive keeps of a web page, of a commit's message or of
// a file in any version, for good. Meanings are the works that one reference may name. It
// returns the kind of what it erased and the places that quoted it, and uses no network.
func (r *Run) EraseWork(meanings []source.Work) (source.Kind, []diag.Pos, error) {
	isMeant := func(w source.Work) bool { return slices.ContainsFunc(meanings, w.Overlaps) }
	works, err := r.store.Archive().Works()
	if err != nil {
		return 0, nil, err
	}
	works = slices.DeleteFunc(works, func(w *archive.Work) bool { return !isMeant(w.Work) })
	if len(works) == 0 {
		return 0, nil, diag.Failure(fmt.Sprintf("the archive has nothing of %s", meanings[0]),
			"write it as the quote does; to keep out what is not fetched yet, run `letopis fetch` and then erase it")
	}
	lock, err := r.store.Lock()
	if err != nil {
		return 0, nil, err
	}
	// The pins go too: they have nothing left to hold, and their hash of an author's name is easily guessed.
	for _, w := range works {
		for selector := range w.Lookups {
			delete(lock, archive.Key{Source: source.Ref{Kind: w.Kind()}, Selector: selector})
		}
		if _, err := r.store.PutWork(archive.Work{Work: w.Work, Erased: true}); err != nil {
			return 0, nil, err
		}
	}
	var quoted []diag.Pos
	for _, quote := range cite.Quotes(r.store.Archive(), slices.Concat(r.wanted.pages, r.wanted.frozenPages)...) {
		if quote.Source.Kind.IsWork() && isMeant(quote.Source.Work) {
			quoted = append(quoted, quote.Pos)
		}
	}
	return works[0].Kind(), quoted, r.store.PutLock(lock)
}

// isErased reports whether a work was erased, however it was spelt then. It passes over
// a file that cannot be read, since one source's failure must not stop the others.
func (r *Run) isErased(ref source.Work) bool {
	return slices.ContainsFunc(r.erasedWorks(), ref.Overlaps)
}

func (r *Run) findErasedWorks() []source.Work {
	works, _ := r.store.Archive().Works()
	return erasedAmong(works)
}

func erasedAmong(works []*archive.Work) []source.Work {
	var erased []source.Work
	for _, w := range works {
		if w.Erased {
			erased = append(erased, w.Work)
		}
	}
	return erased
}
