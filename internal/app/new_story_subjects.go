package app

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/history/mention"
	"letopis/internal/history/source"
	"letopis/internal/story/draft"
	"letopis/internal/text/document"
)

// This file finds the paragraphs that a draft is about.

// maxEditedFiles of a pull request are compared. One that edits more is a sweep.
const maxEditedFiles = 30

// A subject is a paragraph of the draft.
type subject struct {
	lineage.Paragraph
	home source.Home
	// edit is what the draft's own pull request does to it, if anything.
	edit lineage.Edit
}

// subjectAtLine finds the paragraph that the writer named.
func (d *drafter) subjectAtLine(repo *gitrepo.Repo) ([]subject, error) {
	q := d.paragraph
	q.Path = fromRoot(repo, q.Path)
	p, err := lineage.Trace(repo, q)
	if err != nil {
		return nil, err
	}
	history, err := lineage.Open(repo, "")
	if err != nil {
		return nil, err
	}
	s, err := d.name(history, p)
	if err != nil {
		return nil, diag.From(err).About(d.options.From)
	}
	return []subject{s}, nil
}

// subjectsOfThread finds the paragraphs that the draft's own thread changes, reviews or quotes.
func (d *drafter) subjectsOfThread(ctx context.Context, repo *gitrepo.Repo) ([]subject, error) {
	history, err := lineage.Open(repo, "")
	if err != nil {
		return nil, err
	}
	var edits []lineage.Edit
	isOwnPull := d.Own.Pull != nil && repo.WebURL().OwnsThreads(d.Own.RepoName())
	if isOwnPull {
		if edits, err = d.editsOfBranch(repo, history); err != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
	}
	// The files that a pull request edits are enough to read. Otherwise it takes all the documentation.
	for _, paths := range [][]string{editedPaths(edits), {"."}} {
		if len(paths) == 0 {
			continue
		}
		manual, err := history.Survey(paths...)
		if err != nil && paths[0] != "." {
			continue // none of the files ever landed
		} else if err != nil {
			return nil, err
		}
		if isOwnPull && len(edits) == 0 {
			edits = editsOfPull(manual, d.Own.Ref.Number)
		}
		found := draft.Subjects(manual, edits, mention.NewIndex(manual).In(d.Own.Thread))
		if subjects, err := d.nameAll(history, found, edits); err != nil || len(subjects) > 0 {
			return subjects, err
		}
	}
	return nil, nil
}

// editsOfBranch says what the draft's pull request does to the documentation, whether or not it was merged.
func (d *drafter) editsOfBranch(repo *gitrepo.Repo, history *lineage.History) ([]lineage.Edit, error) {
	number := d.Own.Ref.Number
	if now, err := source.ParseThread(d.Own.Name); err == nil {
		number = now.Thread.Number
	}
	base, head, err := history.PullRange(number)
	if err != nil {
		return nil, err
	}
	if head == "" && d.Own.State != archive.StateMerged {
		d.warnings.Warn(diag.Pos{},
			"the repository lacks the commits of this pull request, so what it would change is not known",
			"a clone seldom has them; name the repository as OWNER/NAME")
	}
	if base == "" {
		return nil, nil
	}
	changes, err := repo.Diff(base, head)
	// More files than GitHub counts mean that the request was for another branch, whose changes these include.
	if err != nil || d.Own.Pull.Files > 0 && len(changes) > 2*d.Own.Pull.Files {
		return nil, err
	}
	changes = slices.DeleteFunc(changes, func(c gitrepo.Change) bool { return !document.IsDocumentation(c.Path) })
	var edits []lineage.Edit
	for _, c := range changes[:min(len(changes), maxEditedFiles)] {
		difference, err := history.Diff(c.Path, base, head)
		if err != nil {
			return nil, err
		}
		edits = append(edits, difference.Edits...)
	}
	return slices.DeleteFunc(edits, func(e lineage.Edit) bool {
		return e.Change == archive.Born && d.Own.State != archive.StateMerged
	}), nil
}

// editsOfPull reads what a merged pull request did from the commits that name it, for want of its branch.
func editsOfPull(manual *lineage.Manual, number int) []lineage.Edit {
	var edits []lineage.Edit
	for _, p := range draft.ParagraphsOf(manual) {
		for i, r := range p.Revisions {
			if r.Pull == number {
				before := lineage.Passage{ID: p.ID, Text: p.Revisions[max(0, i-1)].Text}
				after := lineage.Passage{ID: p.ID, Text: r.Text}
				edits = append(edits, lineage.Edit{Change: r.Change, Before: before, After: after})
			}
		}
	}
	return edits
}

func editedPaths(edits []lineage.Edit) []string {
	paths := map[string]bool{}
	for _, e := range edits {
		paths[cmp.Or(e.Before.Path, e.After.Path)] = true
	}
	return slices.Sorted(maps.Keys(paths))
}

// nameAll takes the first paragraphs that a story can name.
func (d *drafter) nameAll(history *lineage.History, found []lineage.Paragraph, edits []lineage.Edit) ([]subject, error) {
	var subjects []subject
	for _, p := range found {
		if len(subjects) == draft.MaxParagraphs {
			break
		}
		s, err := d.name(history, p)
		if errors.Is(err, lineage.ErrNameless) {
			continue
		} else if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(edits, func(e lineage.Edit) bool { return e.Before.ID == p.ID }); i >= 0 {
			s.edit = edits[i]
		}
		if !slices.ContainsFunc(subjects, func(other subject) bool { return other.home == s.home }) {
			subjects = append(subjects, s)
		}
	}
	return subjects, nil
}

func (d *drafter) name(history *lineage.History, p lineage.Paragraph) (subject, error) {
	q, err := history.Name(p)
	return subject{Paragraph: p, home: source.Home{Repo: d.docsRepository(), Path: q.Path, Find: q.Words}}, err
}
