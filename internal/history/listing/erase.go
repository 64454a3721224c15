package listing

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/textfile"
)

const erasuresFile = "erased.json"

// An Erasure names a comment that no listing may hold. It has neither words nor author.
type Erasure struct {
	Thread source.Thread `json:"thread"`
	ID     string        `json:"id"`
	// Created may be zero.
	Created time.Time `json:"created,omitzero"`
}

// ErasureOf names a comment by its address, and reports false if that is not a comment's.
// The address has the comment's present ID, which after a transfer is not the archive's.
func ErasureOf(c archive.Comment) (Erasure, bool) {
	ref, err := source.ParseThread(c.URL)
	if c.ID == source.Opening || ref.Comment == "" {
		ref.Comment = c.ID
	}
	return Erasure{ref.Thread, ref.Comment, c.Created.UTC()}, err == nil
}

// covers reports whether the erasure is of a comment, in a thread with the erasure's number. It avoids
// comparing the repository's name, which may change. A reply's ID is unique, so that is enough. But every
// thread has an opening post, so that is told by its time, or by the name if the time is not known.
func (e Erasure) covers(t *Thread, c archive.Comment) bool {
	switch {
	case e.ID != c.ID:
		return false
	case e.ID != source.Opening:
		return true
	case e.Created.IsZero():
		return strings.EqualFold(t.Name, e.Thread.String())
	}
	return e.Created.Equal(c.Created)
}

// erase replaces the comments that the erasures cover by tombstones. It returns the erasures that
// applied, each with its comment's time.
func (t *Thread) erase(erasures []Erasure) (found []Erasure) {
	for _, e := range erasures {
		if e.Thread.Number != t.Number {
			continue
		}
		for i, c := range t.Comments {
			if !c.Erased && e.covers(t, c) {
				t.Comments[i] = c.Tombstone()
				delete(t.Anchors, c.ID)
				found = append(found, Erasure{e.Thread, e.ID, c.Created})
			}
		}
	}
	return found
}

// Erase takes comments out of every listing in a cache's folder, under any name, and keeps
// them out of later ones. It reports whether any listing had the words of one. An erasure
// without a time may be a mistyped address, so it is kept only if it finds its comment.
func Erase(cache string, erasures ...Erasure) (found bool, err error) {
	root := filepath.Join(cache, rootFolder)
	err = writing(root, func() error {
		// A run that was killed may have left the words here.
		if err := removeFiles(filepath.Join(root, stagedFile)); err != nil {
			return err
		}
		for _, e := range erasures {
			if !e.Created.IsZero() {
				if err := remember(root, e); err != nil {
					return err
				}
			}
			// The pattern is sound, and a folder that cannot be read has nothing to publish.
			files, _ := fs.Glob(os.DirFS(root), fmt.Sprintf("*/*/*/%d.json", e.Thread.Number))
			for _, file := range files {
				had, err := eraseFrom(&Listing{root, filepath.Join(root, filepath.Dir(file))}, e)
				if found = found || had; err != nil {
					return err
				}
			}
		}
		return nil
	})
	return found, err
}

func eraseFrom(l *Listing, e Erasure) (bool, error) {
	t, err := l.load(e.Thread.Number)
	if err != nil {
		// A damaged file may still hold the words, so it is removed.
		return false, problem(os.Remove(l.file(e.Thread.Number)))
	}
	found := t.erase([]Erasure{e})
	if len(found) == 0 {
		return false, nil
	}
	if err := remember(l.root, found[0]); err != nil {
		return true, err
	}
	return true, replace(l.root, l.file(t.Number), t)
}

func readErasures(root string) ([]Erasure, error) {
	var erasures []Erasure
	err := readJSON(filepath.Join(root, erasuresFile), &erasures)
	if errors.Is(err, errDamaged) {
		return nil, diag.Failure(err.Error(),
			"delete its folder; the comments that a site's archive marks as erased stay so")
	}
	return erasures, problem(err)
}

// remember adds an erasure to those that every later write obeys.
func remember(root string, e Erasure) error {
	erasures, err := readErasures(root)
	same := func(old Erasure) bool {
		return old.Thread == e.Thread && old.ID == e.ID && old.Created.Equal(e.Created)
	}
	if err != nil || slices.ContainsFunc(erasures, same) {
		return err
	}
	data, err := json.Marshal(append(erasures, e))
	if err != nil {
		return err
	}
	folder, err := os.OpenRoot(root)
	if err != nil {
		return problem(err)
	}
	defer folder.Close()
	return problem(textfile.Replace(folder, erasuresFile, stagedFile, data))
}
