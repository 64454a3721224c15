package lineage

import (
	"maps"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/text/redact"
)

// describe gives revisions what their commits tell: the author, the two times, the
// subject, the pull request and the release. Call it once for a whole answer, since
// its cost hardly depends on their number.
func describe(repo *gitrepo.Repo, tip string, revisions []*archive.Revision) error {
	byCommit := map[string][]*archive.Revision{}
	for _, r := range revisions {
		byCommit[r.Commit] = append(byCommit[r.Commit], r)
	}
	landings, err := repo.Landings(tip, slices.Collect(maps.Keys(byCommit)))
	home := repo.WebURL()
	for id, l := range landings {
		author, subject, pull := fitToShow(l.Author), fitToShow(l.Subject), pullRequest(l.By, home)
		for _, r := range byCommit[id] {
			r.Author, r.Date, r.Subject = author, l.Date, subject
			r.Landed, r.Pull, r.Release = l.By.Committed, pull, l.Release
		}
	}
	return err
}

// describeAll gives the revisions of the paragraphs their authors, dates and the rest, in one batch.
func (h *History) describeAll(tip string, paragraphs ...[]Paragraph) error {
	if err := h.err(); err != nil {
		return err
	}
	var revisions []*archive.Revision
	for _, some := range paragraphs {
		for _, p := range some {
			for i := range p.Revisions {
				revisions = append(revisions, &p.Revisions[i])
			}
		}
	}
	return describe(h.repo, tip, revisions)
}

// describeRemovals does the same for the commits that removed whole files.
func (h *History) describeRemovals(removals ...*archive.Removal) error {
	revisions := make([]*archive.Revision, len(removals))
	for i, r := range removals {
		revisions[i] = &archive.Revision{Commit: r.Commit}
	}
	err := describe(h.repo, h.tip, revisions)
	for i, r := range revisions {
		removal := removals[i]
		removal.Landed, removal.Subject, removal.Pull, removal.Release = r.Landed, r.Subject, r.Pull, r.Release
	}
	return err
}

// fitToShow readies a commit's author or subject, in which git allows any bytes.
func fitToShow(text string) string { return redact.Commit(strings.ToValidUTF8(text, "\ufffd")) }
