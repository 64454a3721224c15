package mention

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/history/listing"
	"letopis/internal/history/source"
	"letopis/internal/testkit/gittest"
)

// A project is a made-up history, surveyed and indexed.
type project struct {
	*Index
	repo    *gitrepo.Repo
	history *lineage.History
}

func survey(t *testing.T, h *gittest.History) project {
	t.Helper()
	repo, err := gitrepo.Open(t.Context(), h.Write())
	must(t, err)
	t.Cleanup(repo.Close)
	history, err := lineage.Open(repo, "")
	must(t, err)
	manual, err := history.Survey()
	must(t, err)
	return project{NewIndex(manual), repo, history}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (p project) find(t *testing.T, threads ...*listing.Thread) *Findings {
	t.Helper()
	f, err := p.Find(func(yield func(*listing.Thread, error) bool) {
		_ = slices.ContainsFunc(threads, func(t *listing.Thread) bool { return !yield(t, nil) })
	})
	must(t, err)
	return f
}

// places writes mentions as "path:line@wording", with a "~" after one that is proposed.
func (p project) places(mentions []discussion.Mention) string {
	var places []string
	for _, m := range mentions {
		place := fmt.Sprintf("%s:%d@%d", p.byID[m.Paragraph].Path, p.byID[m.Paragraph].Line, m.Wording)
		if m.Proposed {
			place += "~"
		}
		places = append(places, place)
	}
	return strings.Join(places, " ")
}

// later is after every made-up commit.
var later = time.Date(2021, 1, 1, 0, 0, 0, 0, time.UTC)

func thread(number int, opening string, replies ...archive.Comment) *listing.Thread {
	t := &listing.Thread{Number: number}
	t.Name, t.URL = fmt.Sprint("example/kettle#", number), fmt.Sprint("https://forge.example/example/kettle/issues/", number)
	t.Title, t.State = "Retries", archive.StateOpen
	t.Comments = append([]archive.Comment{{ID: source.Opening, Author: "asker", Created: later, Body: opening}}, replies...)
	return t
}

func reviewOf(path, hunk string) archive.Comment {
	return archive.Comment{
		ID: "discussion_r1", Author: "reviewer", Created: later, Body: "Is that so?",
		Diff: &archive.Diff{Path: path, Hunk: hunk, Lines: 1},
	}
}

func paragraphs(texts ...string) string { return strings.Join(texts, "\n\n") + "\n" }

const (
	usually  = "A failed request is usually retried three times, with a pause that doubles after every attempt."
	never    = "A failed request is never retried more than three times, with a pause that doubles after every attempt."
	deadline = "Each attempt has its own deadline, which starts when\nthe connection opens and cannot be extended later."
	uploads  = "Uploads are sent in pieces of one megabyte, and the server confirms each piece."
	licence  = "This page may be copied and changed under the terms of the Kettle Documentation Licence."
	twin     = "The default is fine for nearly everybody who runs Kettle at home."
	russian  = "Неудачный запрос повторяется трижды, и пауза между попытками всё время растёт."
	example  = "retry {\n  attempts = 3\n  pause = \"1s\"\n  factor = 2\n  on = [\"timeout\", \"reset\"]\n" +
		"  give_up_after = \"5m\"\n  log_each_attempt = true\n}"
)

// kettle has the paragraphs of retries.md on lines 3, 5, 8, 10 (gone), and those of limits.md on 3, 5, 7 and 9.
func kettle(t *testing.T) project {
	h := gittest.New(t)
	const saying = "Nobody can define a slow server, but you do know it when you see it."
	h.Commit("Start", gittest.Files{
		"retries.md": paragraphs("# Retries", usually, deadline, licence, uploads, "```hcl\n"+example+"\n```"),
		"limits.md": paragraphs("# Limits", "Connections are limited to ten for each server.", twin,
			"Downloads are limited by the speed of the disk.", twin, licence),
		"ru.md": paragraphs(russian, licence),
		"faq.md": paragraphs(saying,
			"See https://example.org/kettle/issues/archive/2020/01/how/to/retry/a/failed/upload/safely",
			"The connection was reset by the other side before any answer arrived.", licence),
		".github/ISSUE_TEMPLATE.md": "Please describe what you expected to happen, and what happened instead.\n",
	})
	h.Commit("Reword", gittest.Files{
		"retries.md": paragraphs("# Retries", never, deadline, licence, "```hcl\n"+example+"\n```"),
	})
	return survey(t, h)
}
