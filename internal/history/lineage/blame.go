package lineage

import (
	"cmp"
	"fmt"
	"slices"

	"letopis/internal/diag"
)

// Blame returns every paragraph of some files, folders or globs at the tip, with its
// history. The paths are from the repository's root; "." or none means all the documentation.
func (h *History) Blame(paths ...string) (*Manual, error) { return h.blameAt(h.tip, paths...) }

// blameAt is Blame at any commit, given by its full hash.
func (h *History) blameAt(commit string, paths ...string) (*Manual, error) {
	if err := h.Include(commit); err != nil {
		return nil, err
	}
	files := h.log.Files(commit)
	s, err := choose(files, paths)
	if err != nil {
		return nil, err
	}
	if s.unknown != "" {
		return nil, h.absent(commit, s.unknown, files)
	}
	m, err := h.manual(commit, s)
	if err != nil {
		return nil, err
	}
	return m, h.finish(m)
}

// absent is the error for a path that a commit does not have.
func (h *History) absent(commit, name string, files []string) error {
	named, within := matching(h.log.Paths(), name)
	isAncestor := h.log.Ancestry(commit)
	for _, c := range h.log.Changes(append(named, within...)...) {
		if c.New == "" && isAncestor(c.Commit) {
			return diag.Failure(
				fmt.Sprintf("there is no %s at commit %.10s: commit %.10s removed or renamed it", name, commit, c.Commit),
				fmt.Sprintf("to see it as it last stood, add --at %.10s", h.parents(c.Commit)[0]))
		}
	}
	return diag.Failure(fmt.Sprintf("there is no file or folder %s at commit %.10s", name, commit),
		h.similarPath(name, files)+committedPaths)
}

// manual follows every paragraph of the selected files back from a commit.
func (h *History) manual(commit string, s selection) (*Manual, error) {
	if err := h.expect(s.chosen); err != nil {
		return nil, err
	}
	m := &Manual{Commit: commit, Unread: notDocumentation(s.skipped)}
	pages := make([]Page, len(s.chosen))
	h.inStage("following pages", len(pages), func(i int) { pages[i] = h.page(commit, s.chosen[i]) })
	for _, page := range pages {
		if reason := h.outline(file{page.Path, page.Blob}).unreadable; reason != "" {
			m.Unread = append(m.Unread, Unread{page.Path, reason})
		} else {
			m.Pages = append(m.Pages, page)
		}
	}
	return m, h.err()
}

// expect tells the store that every paragraph of some files will be followed. It fails if they have too many versions.
func (h *History) expect(paths []string) error {
	if len(h.log.Changes(paths...)) > maxVersions {
		return tooMuch(maxVersions, "versions of files")
	}
	h.expectPages(len(paths))
	return nil
}

// page follows every paragraph of one file back from a commit.
func (h *History) page(commit, path string) Page {
	v := h.versionAt(commit, path)
	if v == nil {
		return Page{}
	}
	page := Page{Path: path, Blob: v.blob, Paragraphs: make([]Paragraph, len(v.doc.blocks))}
	for i := range page.Paragraphs {
		page.Paragraphs[i] = v.at(i).paragraph(h.latestIn(v, i))
	}
	return page
}

// finish makes a manual's ids unique, lists what could not be read, and describes the commits.
func (h *History) finish(m *Manual) error {
	var paragraphs [][]Paragraph
	for _, page := range m.Pages {
		paragraphs = append(paragraphs, page.Paragraphs)
	}
	paragraphs = append(paragraphs, m.Gone)
	separateTwins(paragraphs)
	m.Unread = h.withUnreadVersions(m.Unread)
	return h.describeAll(m.Commit, paragraphs...)
}

// withUnreadVersions adds the unreadable versions that have cut a history short, and sorts the list.
func (h *History) withUnreadVersions(unread []Unread) []Unread {
	for version := range h.unread.Range {
		unread = append(unread, version.(Unread))
	}
	slices.SortFunc(unread, func(a, b Unread) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Reason, b.Reason))
	})
	return slices.Compact(unread)
}

// separateTwins gives a new id to each paragraph whose id is already taken. That happens where two
// branches moved one paragraph to different files and a merge kept both. The walk back from one
// of the two cannot see the other.
func separateTwins(groups [][]Paragraph) {
	taken := map[string]bool{}
	for _, paragraphs := range groups {
		for i := range paragraphs {
			p := &paragraphs[i]
			for taken[p.ID] {
				p.ID = idOf(p.ID)
			}
			taken[p.ID] = true
		}
	}
}
