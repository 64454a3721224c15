package refresh

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/text/document"
	"letopis/internal/text/word"
	"letopis/internal/text/worddiff"
)

// This file says in a writer's terms how a source differs from what was stored.

func (r *Report) addThread(s *source, before, after *archive.Thread) {
	news := sourceNews{heading: note{text: "%s %s", foreign: []string{s.name(), quoted(after.Title)}, url: after.URL}}
	if before == nil {
		news.tell("fetched for the first time: " + string(after.State) + ", " + diag.Plural(len(after.Comments)-1, "comment"))
	} else {
		news.tellState(before, after)
		r.edited = append(r.edited, news.tellComments(before, after)...)
	}
	if ref, _ := archive.ParseReference(after.Name); ref.Thread != s.thread && (before == nil || before.Name != after.Name) {
		news.tell("now lives at %s; the old name goes on working", after.Name)
	}
	if len(news.notes) == 0 {
		news.tell("details changed, such as a person's name or the size of a pull request")
	}
	r.sources = append(r.sources, news)
}

func (n *sourceNews) tellState(before, after *archive.Thread) {
	switch {
	case before.Gone.IsZero() && !after.Gone.IsZero():
		n.tell("was deleted; the archive keeps it")
	case !before.Gone.IsZero() && after.Gone.IsZero():
		n.tell("is back")
	}
	if before.State != after.State {
		n.tell(fmt.Sprintf("was %s, is now %s", before.State, after.State))
	}
	if before.Title != after.Title {
		n.tell("was titled %s", quoted(before.Title))
	}
	for _, e := range after.Events {
		if slices.ContainsFunc(before.Events, func(old archive.Event) bool { return old.Kind == e.Kind && old.At.Equal(e.At) }) {
			continue
		}
		switch {
		case e.Kind == archive.EventReferenced:
			n.tell("mentioned in %s on "+diag.Day(e.At), e.Source)
		case e.Actor == "": // a deleted account, or GitHub does not say
			n.tell(string(e.Kind) + " on " + diag.Day(e.At))
		default:
			n.tell(string(e.Kind)+" by %s on "+diag.Day(e.At), e.Actor)
		}
	}
}

// tellComments returns the addresses of the comments that were edited.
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
		n.tell(diag.Plural(len(added), "new comment"))
		n.notes = append(n.notes, added[:min(len(added), listed)]...)
		if len(added) > listed {
			n.notes = append(n.notes, note{text: fmt.Sprintf("and %d more", len(added)-listed), url: added[listed].url, nested: true})
		}
	}
	return edited
}

func newComment(c archive.Comment, thread *archive.Thread) note {
	added := note{text: "%s, " + diag.Day(c.Created), foreign: []string{someone(c.Author)}, url: c.URL, nested: true}
	if c.Verdict != "" {
		added.text, added.foreign = added.text+", a review (%s)", append(added.foreign, verdict(c))
	}
	if words := document.ParseComment(c.Body, thread.URL).PlainText(); strings.TrimSpace(words) != "" {
		added.text, added.foreign = added.text+": %s", append(added.foreign, quoted(words))
	}
	return added
}

func verdict(c archive.Comment) string { return strings.ReplaceAll(c.Verdict, "_", " ") }

// tellComment tells each thing that happened to one comment.
func (n *sourceNews) tellComment(old, c archive.Comment) {
	tell := func(what string, diff []worddiff.Edit, foreign ...string) {
		n.notes = append(n.notes, note{text: "the comment by %s of " + diag.Day(c.Created) + " " + what,
			foreign: append([]string{someone(c.Author)}, foreign...), url: c.URL, diff: diff})
	}
	switch {
	case old.Deleted.IsZero() && !c.Deleted.IsZero():
		tell("was deleted; the archive keeps it", nil)
	case !old.Deleted.IsZero() && c.Deleted.IsZero():
		tell("is back", nil)
	}
	switch {
	case !worddiff.SameWords(old.Body, c.Body):
		tell("was edited", worddiff.Diff(old.Body, c.Body))
	case old.Body != c.Body:
		tell("was edited, in spaces and line breaks only", nil)
	}
	switch {
	case old.Hidden == "" && c.Hidden != "":
		tell("was hidden by a moderator", nil)
	case old.Hidden != "" && c.Hidden == "":
		tell("is no longer hidden", nil)
	}
	if old.Verdict != c.Verdict {
		tell("is a review that was %s and is now %s", nil, verdict(old), verdict(c))
	}
}

func (r *Report) addLineage(s *source, before, after *archive.Lineage) {
	news := sourceNews{heading: note{text: "%s %s", foreign: []string{s.name(), quoted(s.home.Find)}}}
	if before == nil {
		news.tell("traced for the first time: " + summary(after.Revisions))
	} else {
		for i := range after.Revisions {
			news.tellRevision(before, after, i)
		}
	}
	if len(news.notes) == 0 {
		news.tell("details changed, such as a commit's hash after a rebase")
	}
	r.sources = append(r.sources, news)
}

func summary(revisions []archive.Revision) string {
	var days []string
	for _, r := range revisions {
		if r.Change == archive.Born || r.Change == archive.Reworded {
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
			n.tell("a force-push took away the commit of " + diag.Day(r.Date) + "; the archive keeps its wording")
		}
		if old.Release != r.Release {
			n.tell("the change of "+diag.Day(r.Date)+" was released in %s", r.Release)
		}
		return
	}
	change := note{text: string(r.Change) + " by %s on " + diag.Day(r.Date) + ": %s", foreign: []string{r.Author, quoted(r.Subject)}}
	switch {
	case r.Restored:
		change = note{text: "the force-push undid a change"}
	case r.Change == archive.Born:
		change.text = "written" + strings.TrimPrefix(change.text, string(archive.Born))
	case r.Change == archive.Moved:
		change.text, change.foreign = change.text+", to %s", append(change.foreign, r.Path)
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

func someone(login string) string { return cmp.Or(login, "a deleted user") }

// quoted gives the first words of a text, enough to know it by.
func quoted(text string) string {
	const length = 72
	return "“" + word.Abridge(text, length) + "”"
}
