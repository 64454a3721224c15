package refresh

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/scout"
	"letopis/internal/text/worddiff"
)

// mostTold is how many changes of each kind a report shows. It only counts the rest, which may be thousands.
const mostTold = 5

// A manualChange is a note that has a time, so that the newest can be shown.
type manualChange struct {
	at time.Time
	// note is called only for those that are shown, since a diff has a cost.
	note func() note
}

// changeAt makes a change whose note is only a line.
func changeAt(at time.Time, text ...span) manualChange {
	return manualChange{at, func() note { return note{text: text} }}
}

// addManual tells what a fetch changed in a manual, given how many files of pages it wrote or deleted.
func (r *Report) addManual(f *manualFetch, written int) {
	before, after := f.stored, f.fresh
	news := sourceNews{heading: note{text: say(ours("The manual of "), theirs(after.Public().Repo))}}
	switch {
	case before.Tip == "":
		news.tell(ours("fetched for the first time: " + sizeOf(after)))
	case f.changedKeys != nil:
		news.tell(ours(fmt.Sprintf("fetched anew, since its front matter changed (%s): it had %s, and has %s",
			strings.Join(f.changedKeys, ", "), diag.Plural(len(before.Pages), "page"), sizeOf(after))))
	case written == 0:
		news.tellReleases(before, after)
	default:
		news.tellReleases(before, after)
		news.tellPages(before, after)
		news.tellWordings(before, after)
		news.tellMentions(before, after)
		news.tellStale(before, after)
		if news.notes == nil {
			pages := diag.Plural(written, "page")
			news.tell(ours("details changed in " + pages + ", such as markup or the state of a thread"))
		}
	}
	if ended := after.Ended; ended != nil && (before.Ended == nil || before.Ended.Commit != ended.Commit) {
		news.notes = append(news.notes, note{url: after.URL.Commit(ended.Commit), text: say(
			ours("the documentation was removed"), on(ended.Landed),
			ours(", so the manual ends at the last commit that had it"))})
	}
	if news.notes != nil {
		r.sources = append(r.sources, news)
	}
}

func sizeOf(m *archive.WholeManual) string {
	t := m.Totals()
	parts := []string{
		diag.Plural(t.Standing, "page"), diag.Plural(t.Paragraphs, "paragraph"), diag.Plural(t.Rewordings, "rewording"),
	}
	if t.Removed > 0 {
		parts[0] += fmt.Sprintf(" and %d removed", t.Removed)
	}
	if m.ThreadsOf != "" {
		parts = append(parts, diag.Plural(len(commentsIn(m)), "mention"), diag.Plural(len(staleIn(m)), "stale issue"))
	}
	return strings.Join(parts, ", ")
}

// tellSome counts the changes of one kind, and shows the newest.
func (n *sourceNews) tellSome(noun string, changes []manualChange) {
	if len(changes) == 0 {
		return
	}
	heading := diag.Plural(len(changes), noun)
	if len(changes) > mostTold {
		heading += fmt.Sprintf(", of which the latest %d are", mostTold)
	}
	n.tell(ours(heading + ":"))
	slices.SortStableFunc(changes, func(a, b manualChange) int { return b.at.Compare(a.at) })
	for _, c := range changes[:min(len(changes), mostTold)] {
		told := c.note()
		told.nested = true
		n.notes = append(n.notes, told)
	}
}

func (n *sourceNews) tellReleases(before, after *archive.WholeManual) {
	var changes []manualChange
	for _, release := range after.Releases {
		if !slices.ContainsFunc(before.Releases, func(old archive.Release) bool { return old.Name == release.Name }) {
			changes = append(changes, changeAt(release.Date, theirs(release.Name)))
		}
	}
	n.tellSome("new release", changes)
}

func (n *sourceNews) tellPages(before, after *archive.WholeManual) {
	stood := map[string]bool{}
	for _, e := range before.Pages {
		stood[e.Path] = e.Removed == nil
	}
	var added, moved, removed []manualChange
	for _, e := range after.Pages {
		former := slices.IndexFunc(e.Formerly, func(path string) bool { return stood[path] && after.Files[path] == nil })
		switch {
		case e.Removed != nil && (stood[e.Path] || former >= 0):
			removed = append(removed, changeAt(e.Removed.Landed, theirs(e.Path)))
		case e.Removed != nil || stood[e.Path]:
		case former >= 0:
			moved = append(moved, changeAt(e.Changed, theirs(e.Formerly[former]), ours(" is now "), theirs(e.Path)))
		default:
			added = append(added, changeAt(e.Changed, theirs(e.Path)))
		}
	}
	n.tellSome("new page", added)
	n.tellSome("moved page", moved)
	n.tellSome("removed page", removed)
}

func (n *sourceNews) tellWordings(before, after *archive.WholeManual) {
	earlier, dropped := before.ByID(), map[string]bool{}
	changes := map[archive.Change][]manualChange{}
	for page, p := range after.Paragraphs() {
		var known []archive.Revision
		if old := earlier[p.ID]; old != nil {
			known = old.Revisions
		}
		for i, r := range p.Revisions {
			// A rebase changes the hash, and two commits may have one date.
			was := slices.IndexFunc(known, func(old archive.Revision) bool {
				rebased := old.Date.Equal(r.Date) && old.Text == r.Text && old.Change == r.Change
				return old.Restored == r.Restored && (old.Commit == r.Commit || rebased)
			})
			if was >= 0 && known[was].Dropped.IsZero() && !r.Dropped.IsZero() {
				dropped[r.Commit] = true
			}
			if was >= 0 || r.Restored {
				continue
			}
			changes[r.Change] = append(changes[r.Change], manualChange{r.Landed, func() note {
				told := note{url: after.URL.Commit(r.Commit), text: say(
					theirs(page.Path), ours(", by "), theirs(r.Author), on(r.LandedDay()), ours(": "), quoted(r.Text))}
				if r.Change == archive.Reworded && i > 0 {
					told.text[len(told.text)-1], told.diff = quoted(r.Subject), worddiff.Diff(p.Revisions[i-1].Text, r.Text)
				}
				return told
			}})
		}
	}
	if len(dropped) > 0 {
		n.tell(ours("a force-push took away " + diag.Plural(len(dropped), "commit") + "; the archive keeps the wordings"))
	}
	n.tellSome("new wording", changes[archive.Reworded])
	n.tellSome("new paragraph", changes[archive.Born])
	n.tellSome("removed paragraph", changes[archive.Removed])
}

// A commentKey tells a manual's comments apart, and stays when their repository is renamed.
type commentKey struct {
	thread  int
	comment string
}

func commentsIn(m *archive.WholeManual) map[commentKey]bool {
	comments := map[commentKey]bool{}
	for _, p := range m.Paragraphs() {
		for _, said := range p.Mentions {
			comments[commentKey{said.Thread, said.Comment}] = true
		}
	}
	return comments
}

func (n *sourceNews) tellMentions(before, after *archive.WholeManual) {
	seen, had := commentsIn(before), len(commentsIn(before))
	var added []manualChange
	for page, p := range after.Paragraphs() {
		for _, m := range p.Mentions {
			if key := (commentKey{m.Thread, m.Comment}); !seen[key] {
				// The report outlives an erasure, so it leaves the author's words out.
				seen[key], added = true, append(added, manualChange{m.Date, func() note {
					return note{url: m.URL, text: say(
						theirs(page.Path), ours(", by "), someone(m.Author), on(m.Date),
						ours(", of "), quoted(p.Revisions[m.Wording].Text))}
				}})
			}
		}
	}
	n.tellSome("new mention", added)
	if left := had + len(added) - len(commentsIn(after)); left > 0 {
		n.tell(ours(diag.Plural(left, "mention") + " left the pages, as happens when a comment is deleted or edited"))
	}
}

// staleIn returns each stale issue once, by its number.
func staleIn(m *archive.WholeManual) map[int]scout.StaleIssue {
	var paragraphs []*scout.Paragraph
	for _, e := range m.Pages {
		paragraphs = append(paragraphs, scout.Stored(&m.Manual, m.Files[e.Path])...)
	}
	issues := map[int]scout.StaleIssue{}
	for _, s := range scout.Stale(paragraphs) {
		issues[s.Quote.Thread.Number] = s
	}
	return issues
}

func (n *sourceNews) tellStale(before, after *archive.WholeManual) {
	was, now := staleIn(before), staleIn(after)
	var changes []manualChange
	for _, number := range slices.Sorted(maps.Keys(now)) {
		if _, known := was[number]; known {
			continue
		}
		s := now[number]
		changes = append(changes, manualChange{s.By.Landed, func() note {
			return note{url: s.Quote.URL, text: say(theirs(s.Quote.Thread.Name), ours(" "), quoted(s.Quote.Thread.Title),
				ours(" is open, and what it quotes from "), theirs(s.Path), ours(" changed"), on(s.By.LandedDay()))}
		}})
	}
	n.tellSome("newly stale issue", changes)
}
