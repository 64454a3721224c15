package refresh

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/word"
	"letopis/internal/text/worddiff"
)

// This file says in a writer's terms how a source differs from what was stored.

func (n *sourceNews) tell(text ...span) { n.notes = append(n.notes, note{text: text}) }

func (r *Report) addThread(s *target, before, after *archive.Thread) {
	news := sourceNews{heading: note{text: say(theirs(s.name()), ours(" "), quoted(after.Title)), url: after.URL}}
	if before == nil {
		comments := diag.Plural(len(after.Comments)-1, "comment")
		news.tell(ours(fmt.Sprintf("fetched for the first time: %s, %s", after.State, comments)))
	} else {
		news.tellState(before, after)
		renames := before.Renames(after)
		for _, old := range slices.Sorted(maps.Keys(renames)) {
			news.tell(theirs(old), ours(" is now "), theirs(renames[old]), ours("; the old login goes on working"))
		}
		r.edited = append(r.edited, news.tellComments(before, after)...)
	}
	if ref, _ := source.ParseThread(after.Name); ref.Thread != s.Thread && (before == nil || before.Name != after.Name) {
		news.tell(ours("now lives at "), theirs(after.Name), ours("; the old name goes on working"))
	}
	if !after.Discussion.IsZero() && (before == nil || before.Discussion.IsZero()) {
		news.tell(ours("was turned into a discussion; what is said there cannot be fetched"))
	}
	if before != nil && before.Format < archive.Format {
		news.tell(ours(fmt.Sprintf("brought to format %d", archive.Format)))
	}
	if len(news.notes) == 0 {
		news.tell(ours("details changed, such as a person's name or the size of a pull request"))
	}
	r.sources = append(r.sources, news)
}

func (n *sourceNews) tellState(before, after *archive.Thread) {
	switch {
	case before.Gone.IsZero() && !after.Gone.IsZero():
		n.tell(ours("was deleted; the archive keeps it"))
	case !before.Gone.IsZero() && after.Gone.IsZero():
		n.tell(ours("is back"))
	}
	if before.State != after.State {
		n.tell(ours(fmt.Sprintf("was %s, is now %s", before.State, after.State)))
	}
	if before.Title != after.Title {
		n.tell(ours("was titled "), quoted(before.Title))
	}
	for _, e := range after.Events {
		same := func(old archive.Event) bool { return old.Kind == e.Kind && old.At.Equal(e.At) }
		if slices.ContainsFunc(before.Events, same) {
			continue
		}
		switch {
		case e.Kind == archive.EventReferenced:
			n.tell(ours("mentioned in "), theirs(e.Source), on(e.At))
		case e.Actor == "": // a deleted account, or GitHub does not say
			n.tell(ours(string(e.Kind)), on(e.At))
		default:
			n.tell(ours(string(e.Kind)+" by "), theirs(e.Actor), on(e.At))
		}
	}
}

// tellComments tells of new and changed comments, and returns the addresses of
// those that were edited.
func (n *sourceNews) tellComments(before, after *archive.Thread) (edited []string) {
	stored := map[string]archive.Comment{}
	for _, c := range before.Comments {
		stored[c.ID] = c
	}
	var added []note
	for _, c := range after.Comments {
		switch old, known := stored[c.ID]; {
		case c.Erased:
		case !known:
			added = append(added, newComment(c, after))
		default:
			n.tellComment(old, c)
			if old.Body != c.Body {
				edited = append(edited, c.URL)
			}
		}
	}
	if len(added) > 0 {
		// More than a screenful is better read in the thread itself.
		const listed = 10
		n.tell(ours(diag.Plural(len(added), "new comment")))
		n.notes = append(n.notes, added[:min(len(added), listed)]...)
		if len(added) > listed {
			more := ours(fmt.Sprintf("and %d more", len(added)-listed))
			n.notes = append(n.notes, note{text: say(more), url: added[listed].url, nested: true})
		}
	}
	return edited
}

func newComment(c archive.Comment, thread *archive.Thread) note {
	added := note{text: say(someone(c.Author), ours(", "+diag.Day(c.Created))), url: c.URL, nested: true}
	if c.Verdict != "" {
		added.text = append(added.text, ours(", a review ("), verdict(c), ours(")"))
	}
	if words := document.ParseComment(c.Body, thread.URL).PlainText(); strings.TrimSpace(words) != "" {
		added.text = append(added.text, ours(": "), quoted(words))
	}
	return added
}

func verdict(c archive.Comment) span { return theirs(strings.ReplaceAll(c.Verdict, "_", " ")) }

// tellComment tells each thing that happened to one comment.
func (n *sourceNews) tellComment(old, c archive.Comment) {
	whose := say(ours("the comment by "), someone(c.Author), ours(" of "+diag.Day(c.Created)+" "))
	tell := func(diff []worddiff.Edit, what ...span) {
		n.notes = append(n.notes, note{text: slices.Concat(whose, what), url: c.URL, diff: diff})
	}
	switch {
	case old.Deleted.IsZero() && !c.Deleted.IsZero():
		tell(nil, ours("was deleted; the archive keeps it"))
	case !old.Deleted.IsZero() && c.Deleted.IsZero():
		tell(nil, ours("is back"))
	}
	switch {
	case !worddiff.SameWords(old.Body, c.Body):
		tell(worddiff.Diff(old.Body, c.Body), ours("was edited"))
	case old.Body != c.Body:
		tell(nil, ours("was edited, in spaces and line breaks only"))
	}
	switch {
	case old.Hidden == "" && c.Hidden != "":
		tell(nil, ours("was hidden by a moderator"))
	case old.Hidden != "" && c.Hidden == "":
		tell(nil, ours("is no longer hidden"))
	}
	if old.Verdict != c.Verdict {
		tell(nil, ours("is a review that was "), verdict(old), ours(" and is now "), verdict(c))
	}
}

func (r *Report) addLineage(s *target, before, after *archive.Lineage) {
	news := sourceNews{heading: note{text: say(theirs(s.name()), ours(" "), quoted(s.Home.Find))}}
	if before == nil {
		news.tell(ours("traced for the first time: " + summary(after.Revisions)))
	} else {
		for i := range after.Revisions {
			news.tellRevision(before, after, i)
		}
	}
	if before != nil && before.Format < archive.Format {
		news.tell(ours(fmt.Sprintf("brought to format %d, which knows when each change landed", archive.Format)))
	}
	if len(news.notes) == 0 {
		news.tell(ours("details changed, such as a commit's hash after a rebase"))
	}
	r.sources = append(r.sources, news)
}

func summary(revisions []archive.Revision) string {
	var days []string
	for _, r := range revisions {
		if r.IsWording() {
			days = append(days, diag.Day(r.Date))
		}
	}
	text := fmt.Sprintf("%s (%s)", diag.Plural(len(days), "wording"), strings.Join(days, ", "))
	if last := revisions[len(revisions)-1]; last.Change == archive.Removed {
		text += ", removed on " + diag.Day(last.Date)
	}
	return text
}

func (n *sourceNews) tellRevision(before, after *archive.Lineage, i int) {
	r := after.Revisions[i]
	known := slices.IndexFunc(before.Revisions, func(old archive.Revision) bool {
		return old.Restored == r.Restored && old.Date.Equal(r.Date) && (old.Commit == r.Commit || r.Is(old.Commit))
	})
	if known >= 0 {
		old := before.Revisions[known]
		if old.Dropped.IsZero() && !r.Dropped.IsZero() {
			n.tell(ours("a force-push took away the commit of " + diag.Day(r.Date) + "; the archive keeps its wording"))
		}
		if old.Release != r.Release {
			n.tell(ours("the change of "+diag.Day(r.Date)+" was released in "), theirs(r.Release))
		}
		return
	}
	by := say(ours(" by "), theirs(r.Author), on(r.Date), ours(": "), quoted(r.Subject))
	var change note
	switch {
	case r.Restored:
		change.text = say(ours("the force-push undid a change"))
	case r.Change == archive.Born:
		change.text = slices.Concat(say(ours("written")), by)
	case r.Change == archive.Moved:
		change.text = slices.Concat(say(ours("moved")), by, say(ours(", to "), theirs(r.Path)))
	default:
		change.text = slices.Concat(say(ours(string(r.Change))), by)
	}
	if after.URL != "" && !r.Restored {
		change.url = after.URL.Commit(r.Commit)
	}
	if r.Change == archive.Reworded && i > 0 {
		change.diff = worddiff.Diff(after.Revisions[i-1].Text, r.Text)
	} else if r.Change == archive.Born {
		change.diff = worddiff.Diff("", r.Text)
	}
	n.notes = append(n.notes, change)
}

func on(t time.Time) span { return ours(" on " + diag.Day(t)) }

func someone(login string) span { return theirs(cmp.Or(login, "a deleted user")) }

// quoted gives the first words of a text, enough to know it by.
func quoted(text string) span {
	const length = 72
	return theirs("“" + word.Abridge(text, length) + "”")
}
