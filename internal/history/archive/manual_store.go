package archive

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"letopis/internal/text/textfile"
)

// A ManualFolder is the folder of one stored manual, from the site's root.
type ManualFolder string

// FolderOfManual is where a site keeps the manual whose front page has a key.
func FolderOfManual(key string) ManualFolder { return ManualFolder(path.Join(Dir, manualDir(key))) }

func (f ManualFolder) file(name string) string { return path.Join(string(f), name) }

// ManualFolders lists the site's own stored manuals, whether or not a page names them.
func (a *Archive) ManualFolders() []ManualFolder {
	entries, _ := fs.ReadDir(a.fsys, path.Join(Dir, manualsDir)) // most sites have no such folder
	var folders []ManualFolder
	for _, entry := range entries {
		if entry.IsDir() {
			folders = append(folders, ManualFolder(path.Join(Dir, manualsDir, entry.Name())))
		}
	}
	return folders
}

// ManualIndex returns the index of a stored manual, or nil.
func (s *Store) ManualIndex(folder ManualFolder) (*Manual, error) {
	return read(s.root.FS(), folder.file(indexFile), decodeManual)
}

// Manual returns a stored manual for the caller to change, or nil. It leaves out a page whose
// file has been deleted, so that deleting a damaged file lets fetch write it anew.
func (s *Store) Manual(folder ManualFolder) (*WholeManual, error) {
	index, err := s.ManualIndex(folder)
	if index == nil {
		return nil, err
	}
	m := &WholeManual{Manual: *index, Files: map[string]*ManualPage{}}
	m.Pages = nil
	for _, e := range index.Pages {
		page, err := readManualPage(s.root.FS(), string(folder), e)
		if err != nil {
			return nil, err
		}
		if page != nil {
			m.Pages, m.Files[e.Path] = append(m.Pages, e), page
		}
	}
	return m, nil
}

// PutManual stores a manual, and returns how many files of pages it wrote or deleted. It fills in
// the totals and the digests of m's entries.
//
// The whole manual changes at one moment, when its index is replaced. Until then the new pages wait
// under their digests, where only the new index will look for them, and afterwards they take their places.
func (s *Store) PutManual(folder ManualFolder, m *WholeManual) (int, error) {
	m.Format, m.Manual.Manual = Format, m.Public()
	slices.SortFunc(m.Pages, func(a, b ManualEntry) int { return strings.Compare(a.Path, b.Path) })
	var changed []ManualEntry
	for i := range m.Pages {
		e := &m.Pages[i]
		waits, err := s.stagePage(folder, e, m.Files[e.Path])
		if err != nil {
			return 0, err
		}
		if waits {
			changed = append(changed, *e)
		}
	}
	if m.TipMayStay {
		s.keepTip(folder, &m.Manual)
	}
	data, err := encodeByLine(&m.Manual)
	if err != nil {
		return 0, writeProblem(folder.file(indexFile), err)
	}
	if _, err := put(s, folder.file(indexFile), data, decodeManual); err != nil {
		return 0, err
	}
	deleted, err := s.settlePages(folder, m.Pages, changed)
	if err != nil {
		return 0, writeProblem(string(folder), err)
	}
	return len(changed) + deleted, nil
}

// keepTip gives an index the stored tip, if the two differ in nothing else.
func (s *Store) keepTip(folder ManualFolder, index *Manual) {
	file, _ := s.root.ReadFile(folder.file(indexFile)) // with no stored index there is no tip to keep
	stored, err := decodeManual(file)
	if err != nil {
		return
	}
	same := *index
	same.Tip, same.Date = stored.Tip, stored.Date
	if data, err := encodeByLine(&same); err == nil && sameText(file, data) {
		*index = same
	}
}

// stagePage completes a page's entry, and writes the page where it waits if it is not stored already.
func (s *Store) stagePage(folder ManualFolder, e *ManualEntry, page *ManualPage) (bool, error) {
	name := folder.file(pageFile(e.Path))
	data, err := encodeManualPage(page)
	if err != nil {
		return false, writeProblem(name, err)
	}
	e.count(page)
	e.Digest = digest(string(data))
	if old, err := s.root.ReadFile(name); err == nil && sameText(old, data) {
		return false, nil
	}
	if err := page.check(); err != nil {
		return false, senselessProblem(name, err)
	}
	if err := textfile.Replace(s.root, folder.file(nextFile(*e)), partialFile, data); err != nil {
		return false, writeProblem(name, err)
	}
	return true, nil
}

// settlePages moves the changed pages into their places, and deletes the files that the index does not name.
func (s *Store) settlePages(folder ManualFolder, all, changed []ManualEntry) (deleted int, err error) {
	if err := s.root.MkdirAll(folder.file(pagesDir), 0o777); err != nil {
		return 0, err
	}
	for _, e := range changed {
		if err := s.root.Rename(folder.file(nextFile(e)), folder.file(pageFile(e.Path))); err != nil {
			return 0, err
		}
	}
	named := map[string]bool{}
	for _, e := range all {
		named[path.Base(pageFile(e.Path))] = true
	}
	files, err := fs.ReadDir(s.root.FS(), folder.file(pagesDir))
	for _, file := range files {
		if !named[file.Name()] && path.Ext(file.Name()) == ".json" {
			deleted++
			err = errors.Join(err, s.root.Remove(folder.file(path.Join(pagesDir, file.Name()))))
		}
	}
	return deleted, cmp.Or(err, s.root.RemoveAll(folder.file(nextDir)))
}

// MoveManual gives a stored manual to a front page that has none.
func (s *Store) MoveManual(from, to ManualFolder) error {
	if err := s.root.Rename(string(from), string(to)); err != nil {
		return writeProblem(string(to), err)
	}
	return s.editChecked(func(days *checked) {
		if day, known := days.Days[from.checkedAs()]; known {
			days.Days[to.checkedAs()] = day
			delete(days.Days, from.checkedAs())
		}
	})
}

// CheckedManual is CheckedThread for a manual.
func (s *Store) CheckedManual(folder ManualFolder, day time.Time) error {
	return s.check(folder.checkedAs(), day)
}

func (f ManualFolder) checkedAs() string { return strings.TrimPrefix(f.file(indexFile), Dir+"/") }

// count fills in the entry's totals.
func (e *ManualEntry) count(page *ManualPage) {
	e.Born, e.Changed, e.Paragraphs, e.Rewordings = time.Time{}, time.Time{}, 0, 0
	commits, comments, threads := map[string]bool{}, map[string]bool{}, map[int]bool{}
	for _, p := range page.Paragraphs {
		if p.Line > 0 {
			e.Paragraphs++
		}
		for _, r := range p.Revisions {
			if r.Change == Moved {
				continue
			}
			commits[r.Commit] = true
			if r.Change == Reworded {
				e.Rewordings++
			}
			if e.Born.IsZero() || r.Landed.Before(e.Born) {
				e.Born = r.Landed
			}
			if r.Landed.After(e.Changed) {
				e.Changed = r.Landed
			}
		}
		for _, m := range p.Mentions {
			comments[m.URL], threads[m.Thread] = true, true
		}
		for _, a := range p.Attempts {
			threads[a.Thread] = true
		}
	}
	e.Commits, e.Comments, e.Threads = len(commits), len(comments), len(threads)
}

// sameText allows for git on Windows, which may have checked the file out with CRLF.
func sameText(file, data []byte) bool {
	return bytes.Equal(bytes.ReplaceAll(file, []byte("\r\n"), []byte("\n")), data)
}
