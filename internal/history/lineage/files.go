package lineage

import (
	"maps"
	"slices"

	"letopis/internal/history/archive"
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

// Files groups the paragraphs of a Survey by file. It returns the files that the paths have and once had,
// in the order of their paths.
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
		versions := h.versionsOf(path)
		if len(versions) > 0 && !n.stands(path) && n.last(versions[0].Commit, path) == path {
			files[path] = n.removed(versions[0])
		}
	}
	for _, p := range m.Gone {
		// A paragraph that moved out of the paths belongs to the last file within them that had it.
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
		unseen := len(f.Paragraphs)+len(f.Left) == 0 && !h.everLanded(f.Path)
		return unseen || h.outline(file{f.Path, f.Blob}).unreadable != ""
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
