package refresh

import (
	"fmt"
	"slices"
	"strings"

	"letopis/fetch"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// eraseFromManuals takes a comment out of every stored manual, whether or not a page shows it, and
// reports whether one has or once had it. copies are the records of it in stored threads.
func (r *Run) eraseFromManuals(ref source.Ref, copies map[source.Thread]storedComment) (bool, error) {
	withheld, err := r.store.Archive().Withheld()
	if err != nil {
		return false, err
	}
	// An erasure that was interrupted has left its tombstone.
	records := withheld
	manuals := map[archive.ManualFolder]*archive.WholeManual{}
	for _, folder := range r.store.Archive().ManualFolders() {
		m, err := r.store.Manual(folder)
		if err != nil {
			return false, err
		}
		if m != nil {
			manuals[folder], records = m, append(records, recordsIn(m)...)
		}
	}
	var tombstones []archive.Comment
	for _, c := range records {
		isMeant := isAddressOf(ref, c)
		for _, other := range copies {
			isMeant = isMeant || c.Is(*other.Comment)
		}
		if isMeant {
			tombstones = append(tombstones, c.Tombstone())
		}
	}
	if tombstones == nil {
		return false, nil
	}
	if err := r.store.Withhold(tombstones...); err != nil {
		return false, err
	}
	for folder, m := range manuals {
		// Storing a manual also clears away what a killed fetch left in its folder.
		m.TakeOut(tombstones)
		if _, err := r.store.PutManual(folder, m); err != nil {
			return false, err
		}
	}
	if err := fetch.Forget(r.cache, ref.Thread, tombstones[0], nil); err != nil {
		return false, fmt.Errorf("the comment is out of the archive, but not of the cache: %w", err)
	}
	return true, nil
}

// recordsIn lists the comments of which a manual has words or an author.
func recordsIn(m *archive.WholeManual) []archive.Comment {
	var records []archive.Comment
	for _, t := range threadsIn(m) {
		records = append(records, t.Opening())
	}
	for _, p := range m.Paragraphs() {
		for _, said := range p.Mentions {
			records = append(records, said.Record())
		}
	}
	return records
}

// isAddressOf reports whether a reference names a comment. A reply's ID is unique, so the name of
// the repository, which may have changed, matters only for an opening post.
func isAddressOf(ref source.Ref, c archive.Comment) bool {
	own, _ := source.ParseThread(c.URL)
	return c.ID == ref.Comment && own.Thread.Number == ref.Thread.Number &&
		(c.ID != source.Opening || strings.EqualFold(own.Thread.String(), ref.Thread.String()))
}

// erasedFromManuals lists the tombstones that erase left for comments that no stored thread has.
func (r *Run) erasedFromManuals() []archive.Comment {
	if r.files == nil {
		return nil // Peek needs no site
	}
	withheld, _ := archive.Open(r.files).Withheld() // a fetch of a manual reports the problem
	return slices.DeleteFunc(withheld, func(c archive.Comment) bool { return !c.Erased })
}

// keepErasedFromManuals is keepErased for those comments, when a story comes to name their thread.
func (r *Run) keepErasedFromManuals(name source.Thread, fetched *archive.Thread) (*archive.Thread, error) {
	erased := r.erasedFromManuals()
	for _, c := range fetched.Comments {
		if !c.Erased && slices.ContainsFunc(erased, c.Is) {
			var err error
			if fetched, err = r.eraseAgain(name, storedComment{fetched, &c}); err != nil {
				return nil, err
			}
		}
	}
	return fetched, nil
}
