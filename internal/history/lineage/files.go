package lineage

import (
	"maps"
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/text/textfile"
)

// A File is a page of a surveyed manual through all its renames, as it last stood.
type File struct {
	// Page has only the paragraphs that last stood on this file. In a removed file they are gone ones.
	Page
	// Formerly holds its earlier paths, oldest first.
	Formerly []string
	// Commit is the one that made this version, and Source is its text.
	Commit, Source string
	// Removed is nil if it stands at the tip.
	Removed *archive.Removal
	// Left holds the gone paragraphs that this version no longer had, the latest to leave first.
	Left []Paragraph
}

// Files sorts a Survey of some paths into the files that they have and once had, in the order of their paths.
func (h *History) Files(m *Manual, paths ...string) ([]*File, error) {
	ever, err := choose(h.log.Paths(), paths)
	if err != nil {
		return nil, err
	}
	n := h.renamesOf(ever.chosen)
	files := map[string]*File{}
	for _, page := range m.Pages {
		files[page.Path] = &File{Page: page, Commit: m.Commit}
	}
	for _, path := range ever.chosen {
		if versions := h.versionsOf(path); len(versions) > 0 && !n.stands(path) && n.last(versions[0].Commit, path) == path {
			files[path] = n.removed(versions[0])
		}
	}
	for _, p := range m.Gone {
		// One that went on in a file outside the paths belongs to the last of theirs that it stood on.
		for _, r := range slices.Backward(p.Revisions) {
			if f := files[n.last(r.Commit, r.Path)]; f != nil {
				f.Left = append(f.Left, p)
				break
			}
		}
	}
	sorted := make([]*File, len(files))
	for i, path := range slices.Sorted(maps.Keys(files)) {
		sorted[i] = files[path]
	}
	h.inStage("reading pages", len(sorted), func(i int) { h.complete(sorted[i], n) })
	if err := h.err(); err != nil {
		return nil, err
	}
	sorted = slices.DeleteFunc(sorted, func(f *File) bool {
		// A history that is merged in as a subtree has its files at paths that readers never saw.
		return h.outline(file{f.Path, f.Blob}).unreadable != "" || len(f.Paragraphs)+len(f.Left) == 0 && !h.everLanded(f.Path)
	})
	var removals []*archive.Removal
	for _, f := range sorted {
		if f.Removed != nil {
			removals = append(removals, f.Removed)
		}
	}
	return sorted, h.describeRemovals(removals...)
}

// everLanded reports whether a commit on the tip's first-parent line has a file at a path.
func (h *History) everLanded(path string) bool {
	for line := []string{h.tip}; len(line) > 0; line = h.parents(line[0]) {
		if h.log.Blob(line[0], path) != "" {
			return true
		}
	}
	return false
}

// complete reads a file's last version, and finds the places in it of the paragraphs that were removed with it.
func (h *History) complete(f *File, n *renames) {
	change, err := h.log.LastChange(f.Commit, f.Path)
	if h.fail(err); err != nil {
		return
	}
	f.Commit, f.Blob, f.Formerly = change.Commit, change.New, n.earlier(change.Commit, f.Path)
	f.Source = string(textfile.DecodeBlob(h.read([]file{{f.Path, f.Blob}})[0]))
	if f.Removed == nil {
		return
	}
	for _, placed := range h.page(f.Commit, f.Path).Paragraphs {
		if i := slices.IndexFunc(f.Left, func(p Paragraph) bool { return p.ID == placed.ID }); i >= 0 {
			p := f.Left[i]
			p.Passage = placed.Passage
			f.Paragraphs, f.Left = append(f.Paragraphs, p), slices.Delete(f.Left, i, i+1)
		}
	}
}

func (h *History) describeRemovals(removals ...*archive.Removal) error {
	revisions := make([]*archive.Revision, len(removals))
	for i, r := range removals {
		revisions[i] = &archive.Revision{Commit: r.Commit}
	}
	err := describe(h.repo, h.tip, revisions)
	for i, r := range revisions {
		removals[i].Landed, removals[i].Subject, removals[i].Pull, removals[i].Release = r.Landed, r.Subject, r.Pull, r.Release
	}
	return err
}

// EndWith moves the tip back to the last commit that had any documentation at some paths, if the tip has
// none, and returns the commit that removed the last of it. Call it before any other question.
func (h *History) EndWith(paths ...string) (*archive.Removal, error) {
	if err := h.Include(); err != nil {
		return nil, err
	}
	ever, err := choose(h.log.Paths(), paths)
	if err != nil || slices.ContainsFunc(ever.chosen, func(path string) bool { return h.log.Blob(h.tip, path) != "" }) {
		return nil, err
	}
	isRemoval := func(c gitrepo.Change) bool {
		_, chosen := slices.BinarySearch(ever.chosen, c.Path)
		return chosen && c.Old != ""
	}
	for commit := h.tip; len(h.parents(commit)) > 0; commit = h.parents(commit)[0] {
		changes, err := h.log.Diff(h.parents(commit)[0], commit)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(changes, isRemoval) {
			ended := &archive.Removal{Commit: commit}
			err := h.describeRemovals(ended)
			h.tip = h.parents(commit)[0]
			return ended, err
		}
	}
	return nil, h.err()
}

// Covers returns those of some files that the paths of a Survey would take in.
func Covers(files, paths []string) []string {
	s, _ := choose(files, paths) // Survey has refused what is wrong with the paths
	return s.chosen
}
