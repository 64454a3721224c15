package refresh

import (
	"cmp"
	"context"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/discuss"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/history/source"
	"letopis/internal/page"
)

// A manualFetch is the refreshing of one manual.
type manualFetch struct {
	*Run
	// front is the first translation of the manual's front page.
	front  *page.Page
	folder archive.ManualFolder
	// stored is empty, with no Tip, at the first fetch. changedKeys are those in which front differs from it.
	stored      *archive.WholeManual
	changedKeys []string

	repo      *gitrepo.Repo
	history   *lineage.History
	discussed *discuss.Discussed
	fresh     *archive.WholeManual
	// problems are those that did not keep the manual from being stored.
	problems diag.List
}

// refreshManual stores a manual as it is today. If its threads cannot be read, it stores what git tells.
func (r *Run) refreshManual(ctx context.Context, front *page.Page) (diag.List, error) {
	f := &manualFetch{Run: r, front: front, folder: archive.FolderOfManual(front.Key)}
	if err := cmp.Or(f.readStored(), ctx.Err()); err != nil {
		return nil, err
	}
	if err := f.openRepo(ctx); err != nil {
		return nil, err
	}
	defer f.repo.Close()
	if err := f.readHistory(); err != nil {
		return nil, err
	}
	if err := f.readMoments(); err != nil {
		return nil, err
	}
	f.fresh.KeepIDs()
	if err := f.readThreads(ctx); err != nil {
		return nil, err
	}
	written, err := r.store.PutManual(f.folder, f.fresh)
	if err != nil {
		return nil, err
	}
	r.report.addManual(f, written)
	// Mentions that were only kept are no newer than they were.
	if f.keptMentions() {
		return f.problems, nil
	}
	return f.problems, r.store.CheckedManual(f.folder, r.day)
}

func (f *manualFetch) readStored() (err error) {
	if f.stored, err = f.store.Manual(f.folder); f.stored == nil {
		f.stored = &archive.WholeManual{}
	} else {
		f.changedKeys = f.front.Manual.Differences(f.stored.Manual.Manual)
	}
	return err
}

func (f *manualFetch) changed(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(f.changedKeys, key) })
}

func (f *manualFetch) openRepo(ctx context.Context) (err error) {
	storedURL := f.stored.URL
	if f.changed("repo") {
		storedURL = ""
	}
	server, err := f.serverOfRepo(f.front.Manual.Repo, storedURL)
	if err != nil {
		return err
	}
	if f.repo, err = f.clones.Open(ctx, f.site, f.front.Manual.Repo); err != nil || server == "" {
		return err
	}
	if err = f.noteServer(server); err != nil {
		f.repo.Close()
	}
	return err
}

// readHistory makes the fresh manual from git, and adds to it what force-pushes took from the stored one.
func (f *manualFetch) readHistory() (err error) {
	wanted := f.front.Manual
	if f.history, err = lineage.Open(f.repo, wanted.At); err != nil {
		return f.atKey("at", err)
	}
	head := f.history.Tip()
	paths := pathsFromRoot(f.repo, wanted)
	ended, err := f.history.EndWith(paths...)
	if err == nil {
		f.discussed, err = discuss.Survey(f.repo, f.history, paths...)
	}
	if err != nil {
		return f.atKey("paths", err)
	}
	files, err := f.history.Files(f.discussed.Manual, paths...)
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return f.atKey("paths", diag.Failure("there is no documentation to publish",
			"under paths, name the folders that hold it, or name files one by one if their format is not known"))
	}
	tip := f.history.Tip()
	landings, err := f.repo.Landings(tip, []string{tip})
	if err != nil {
		return err
	}
	f.fresh = recordsOf(files)
	f.fresh.Manual.Manual, f.fresh.URL, f.fresh.Ended = wanted, f.repo.WebURL(), ended
	f.fresh.Tip, f.fresh.Date = tip, landings[tip].Committed
	return f.keepRewritten(head, paths)
}

// keepRewritten merges the stored manual into the fresh one. head is the commit that the front matter names.
func (f *manualFetch) keepRewritten(head string, paths []string) error {
	log, err := f.history.Log()
	if err != nil {
		return err
	}
	inHistory, sameLine := log.Ancestry(head), !f.changed("repo", "at")
	if f.changed("repo") && !sharesHistory(f.stored, log.Has) {
		return nil
	}
	// Most commits leave the documentation alone, and should not make a change to review.
	f.fresh.TipMayStay = sameLine && log.Has(f.stored.Tip) && inHistory(f.stored.Tip)
	var stored []string
	for _, e := range f.stored.Pages {
		stored = append(stored, e.Path)
	}
	covered := lineage.Covers(stored, paths)
	archive.MergeManual(f.stored, f.fresh, archive.Rewrite{
		// The commits of another branch or repository are left behind by the writer's own choice.
		TookAway: func(commit string) bool { return sameLine && (!log.Has(commit) || !inHistory(commit)) },
		Covers:   func(path string) bool { return slices.Contains(covered, path) },
		Day:      f.day,
	})
	return nil
}

// sharesHistory reports whether a repository has any commit in which a stored paragraph was born.
// If so, it is the same project under a new name, or a fork of it.
func sharesHistory(stored *archive.WholeManual, has func(commit string) bool) bool {
	for _, p := range stored.Paragraphs() {
		if has(p.Revisions[0].Commit) {
			return true
		}
	}
	return false
}

// pathsFromRoot allows for a repository that is named by one of its folders.
func pathsFromRoot(repo *gitrepo.Repo, m source.Manual) []string {
	paths := slices.Clone(m.Paths)
	if len(paths) == 0 {
		paths = []string{"."}
	}
	for i := range paths {
		paths[i] = repo.Prefix() + paths[i]
	}
	return paths
}

// atKey places a problem at one of the front matter's keys, or at the repository if that key is not there.
func (f *manualFetch) atKey(key string, err error) diag.Problem {
	return explain(err).At(cmp.Or(f.front.Keys[key], f.front.Keys["repo"]))
}
