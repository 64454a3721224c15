package refresh

import (
	"io/fs"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// This file says which manuals a fetch refreshes, and finds the stored ones that no page names.

// addManual records a manual once, however many translations it has. It is frozen if any of them is.
func (w *wanted) addManual(p *page.Page) {
	if p.Kind != page.Manual {
		return
	}
	if w.manualFiles == nil {
		w.manualFiles = map[string]string{}
	}
	w.manualFiles[p.Path] = p.Key
	if i := slices.IndexFunc(w.manuals, func(m *page.Page) bool { return m.Key == p.Key }); i < 0 {
		w.manuals = append(w.manuals, p)
	} else if p.Frozen {
		w.manuals[i] = p
	}
}

// dueManuals leaves out those that are frozen, and those whose front matter has an error: with
// a mistyped key, a fetch could replace a manual by something else.
func (w *wanted) dueManuals(problems diag.List) (due []*page.Page, frozen int) {
	for _, m := range w.manuals {
		isItsOwn := func(p diag.Problem) bool { return w.manualFiles[p.File] == m.Key }
		if m.Frozen {
			frozen++
		} else if !slices.ContainsFunc(problems, isItsOwn) {
			due = append(due, m)
		}
	}
	return due, frozen
}

// strayManuals lists the stored manuals that no page names.
func (w *wanted) strayManuals(a *archive.Archive) []archive.ManualFolder {
	return slices.DeleteFunc(a.ManualFolders(), func(folder archive.ManualFolder) bool {
		return slices.ContainsFunc(w.manuals, func(m *page.Page) bool { return archive.FolderOfManual(m.Key) == folder })
	})
}

// warnOfStrays deletes nothing, since a stored manual may hold what a force-push has since taken away.
func (w *wanted) warnOfStrays(files fs.FS, problems *diag.List) {
	if problems.Failed() && w.manuals == nil {
		return // the pages may not have been read at all
	}
	for _, folder := range w.strayManuals(archive.Open(files)) {
		problems.Warn(diag.Pos{File: string(folder)}, "no page shows this manual any more, so it is not refreshed",
			"delete the folder, or bring back its page with \"kind: manual\"")
	}
}

// adoptStray gives a front page that was renamed the manual that was stored under its old name.
func (r *Run) adoptStray(front *page.Page) error {
	a, own := r.store.Archive(), archive.FolderOfManual(front.Key)
	if slices.Contains(a.ManualFolders(), own) {
		return nil
	}
	for _, folder := range r.wanted.strayManuals(a) {
		// One that cannot be read is warned of as a stray.
		if m, _ := r.store.ManualIndex(folder); m != nil && front.Manual.Differences(m.Manual) == nil {
			return r.store.MoveManual(folder, own)
		}
	}
	return nil
}
