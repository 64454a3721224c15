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
			r.Author, r.Date, r.Landed, r.Subject, r.Pull, r.Release = author, l.Date, l.By.Committed, subject, pull, l.Release
		}
	}
	return err
}

// fitToShow readies a commit's author or subject, in which git allows any bytes.
func fitToShow(text string) string { return redact.Commit(strings.ToValidUTF8(text, "\ufffd")) }
