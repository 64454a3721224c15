package archive

import (
	"fmt"
	"path"
	"slices"

	"letopis/internal/history/source"
)

// withheldFile lies outside the folders of manuals, so that it outlives any of them.
const withheldFile = manualsDir + "/withheld.json"

// withheld is the file of the comments that no manual may show. Each is a tombstone that is
// either Erased or Deleted. A deleted one is here because another machine's cache may still have it.
type withheld struct {
	Format   int       `json:"format"`
	Comments []Comment `json:"comments"`
}

func decodeWithheld(data []byte) (*withheld, error) {
	w, err := decodeJSON[withheld](data)
	if err != nil {
		return nil, err
	}
	for _, c := range w.Comments {
		if !isCommentID(c.ID) || c.Created.IsZero() {
			return nil, fmt.Errorf("the comment %q needs a date and an id", c.ID)
		}
	}
	return w, nil
}

// Withheld returns the tombstones of the comments that were erased from a manual or found deleted.
func (a *Archive) Withheld() ([]Comment, error) {
	w, err := read(a.fsys, path.Join(Dir, withheldFile), decodeWithheld)
	if w == nil {
		return nil, err
	}
	return w.Comments, nil
}

// Withhold adds tombstones to those that Withheld returns.
func (s *Store) Withhold(tombstones ...Comment) error {
	all, err := s.Archive().Withheld()
	if err != nil || len(tombstones) == 0 {
		return err
	}
	for _, c := range tombstones {
		if i := slices.IndexFunc(all, c.Is); i < 0 {
			all = append(all, c)
		} else if c.Erased {
			all[i] = c
		}
	}
	_, err = putJSON(s, withheldFile, &withheld{Format, all}, decodeWithheld)
	return err
}

// Is reports whether two records are of one comment, whatever its repository is called in each.
// An opening post has the same ID in every thread, so the thread's number must agree too. A reply's
// ID is unique, but a transfer gives it a new one, which its address then shows.
func (c Comment) Is(other Comment) bool {
	if !c.Created.Equal(other.Created) {
		return false
	}
	ref, _ := source.ParseThread(c.URL)
	otherRef, _ := source.ParseThread(other.URL)
	if c.ID == source.Opening || other.ID == source.Opening {
		return c.ID == other.ID && ref.Thread.Number == otherRef.Thread.Number
	}
	return c.ID == other.ID || ref.Comment != "" && ref.Comment == otherRef.Comment
}

// Record returns as much of the mention's comment as Comment.Is needs.
func (m ManualMention) Record() Comment { return Comment{ID: m.Comment, URL: m.URL, Created: m.Date} }

// Opening returns as much of the thread's opening post as Comment.Is needs.
func (t ManualThread) Opening() Comment {
	return Comment{ID: source.Opening, URL: t.URL, Created: t.Opened}
}

// TakeOut removes the words and the authors of some comments from the manual.
func (m *WholeManual) TakeOut(comments []Comment) {
	isOut := func(c Comment) bool { return slices.ContainsFunc(comments, c.Is) }
	for _, page := range m.Files {
		for i := range page.Paragraphs {
			p := &page.Paragraphs[i]
			p.Mentions = slices.DeleteFunc(p.Mentions, func(m ManualMention) bool { return isOut(m.Record()) })
		}
		threads := map[int]ManualThread{}
		for _, t := range page.Threads {
			if t.Author != "" && isOut(t.Opening()) {
				t.Author = ""
			}
			threads[t.Number] = t
		}
		page.TakeThreads(threads, m.OwnThreads())
	}
}
