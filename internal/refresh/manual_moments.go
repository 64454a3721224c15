package refresh

import "letopis/internal/text/redact"

// readMoments gives each page its state at each release or day. A page that a
// force-push took out of the history keeps the states that it was stored with.
func (f *manualFetch) readMoments() error {
	var paths []string
	for _, e := range f.fresh.Pages {
		if e.Removed == nil || !e.Removed.Dropped {
			paths = append(paths, e.Path)
		}
	}
	moments, releases, err := f.history.Calendar(paths)
	if err != nil {
		return err
	}
	states, err := f.history.Moments(paths, moments, redact.Documentation)
	if err != nil {
		return err
	}
	f.fresh.Releases = releases
	for i, path := range paths {
		f.fresh.Files[path].Moments = states[i]
	}
	return nil
}
