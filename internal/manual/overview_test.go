package manual

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/scout"
)

// onDay is noon on a day of 2024, counted from its first.
func onDay(day int) time.Time { return time.Date(2024, time.January, day, 12, 0, 0, 0, time.UTC) }

// landedOn is a revision whose commit is named for its day.
func landedOn(day int, change archive.Change, text string) archive.Revision {
	return archive.Revision{Commit: fmt.Sprint("c", day), Path: "a.md", Change: change, Date: onDay(day), Landed: onDay(day), Text: text}
}

// withLives makes a manual of one page, a.md, that has a paragraph for each history.
func withLives(lives ...[]archive.Revision) *Manual {
	m := newManual("m", &archive.Manual{Date: onDay(300), Pages: []archive.ManualEntry{{Path: "a.md", Born: onDay(1)}}})
	page := m.Pages[0]
	page.kept.spots.made = true
	for i, revisions := range lives {
		p := &scout.Paragraph{ID: fmt.Sprint(i), Kind: archive.KindParagraph, Revisions: revisions}
		page.kept.spots.value = append(page.kept.spots.value, Spot{page, p})
	}
	return m
}

// outline spells a tree, with a star on each open branch.
func outline(b *Branch) string {
	var rows []string
	for _, row := range b.Branches {
		switch {
		case row.Page != nil:
			rows = append(rows, row.Name)
		case row.Open:
			rows = append(rows, row.Name+"*("+outline(row)+")")
		default:
			rows = append(rows, fmt.Sprintf("%s(%d)", row.Name, row.Pages))
		}
	}
	return strings.Join(rows, ", ")
}

func TestTheTreeStaysShortWhateverThePagesAre(t *testing.T) {
	numbered := func(format string, count int) (pages []string) {
		for n := range count {
			pages = append(pages, fmt.Sprintf(format, n+1))
		}
		return pages
	}
	for _, c := range []struct {
		pages []string
		want  string
	}{
		{nil, ""},
		{[]string{"site/docs/a.md=A", "site/docs/b.md"}, "A, site/docs/b.md"},
		{[]string{"a.md=A", "x/y/b.md=B", "x/y/c.md=C", "z/alone/d.md=D"}, "A, x/y/*(B, C), D"},
		{numbered("p%d.md", 60), "p1 … p20(20), p21 … p40(20), p41 … p60(20)"},
		{append(numbered("many/p%d.md", 41), "a.md=A"), "A, many/*(p1 … p20(20), p21 … p41(21))"},
		{[]string{"a.md=abs - Functions - Docs", "b.md=max - Functions - Docs", "c.md=min - Functions - Docs", "d.md=To - and fro - Docs"},
			"abs, max, min, To - and fro"},
	} {
		index := &archive.Manual{}
		for _, page := range c.pages {
			path, title, _ := strings.Cut(page, "=")
			index.Pages = append(index.Pages, archive.ManualEntry{Path: path, Title: title})
		}
		tree := treeOf(newManual("m", index).Pages)
		if got := outline(tree); got != c.want || tree.Pages != len(c.pages) {
			t.Errorf("got %d pages as %q, want %d as %q", tree.Pages, got, len(c.pages), c.want)
		}
	}
}

func TestActivityCountsACommitOrACommentOnce(t *testing.T) {
	m := withLives(
		[]archive.Revision{landedOn(1, archive.Born, "One."), landedOn(40, archive.Moved, "One."), landedOn(70, archive.Reworded, "Uno.")},
		[]archive.Revision{landedOn(1, archive.Born, "Two."), landedOn(71, archive.Removed, "Two.")})
	for _, s := range m.Pages[0].kept.spots.value {
		s.Mentions = []discussion.Mention{{URL: "u", Date: onDay(41), Thread: &discussion.Thread{Name: "a/b#1", State: archive.StateOpen}}}
	}
	o, err := m.Overview(time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := o.Activity.Chart(), (Chart{12, "M0 0v-20M2 0v-40", "M1 0v14"}); got != want || o.Threads != 1 || o.Open != 1 {
		t.Errorf("got %v with %d threads and %d open, want %v with one", got, o.Threads, o.Open, want)
	}
}

func TestACalendarFitsAnyDates(t *testing.T) {
	for _, born := range []int{1, 1970, 2011, 2024} {
		m := &Manual{Manual: &archive.Manual{Date: onDay(1)}, Born: time.Date(born, time.June, 1, 0, 0, 0, 0, time.UTC)}
		c := calendarOf(m, nil)
		if c.Periods() > mostPeriods || len(c.Ticks()) > 8 || c.periodOf(m.Born) < 0 || c.periodOf(onDay(9000)) != c.Periods()-1 {
			t.Errorf("since %d: %+v has %d periods and the ticks %v", born, c, c.Periods(), c.Ticks())
		}
	}
}

func newsOf(t *testing.T, m *Manual, limit int) (news []string) {
	t.Helper()
	landings, err := m.Landings(limit)
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range landings {
		entry := l.ID
		for _, c := range l.Shown() {
			entry += " " + c.Before + ">" + c.After
		}
		news = append(news, fmt.Sprint(entry, " +", l.Unshown()))
	}
	return news
}

func TestALandingIsOnePieceOfNews(t *testing.T) {
	draft, undone := landedOn(4, archive.Reworded, "draft"), landedOn(8, archive.Reworded, "oops")
	draft.Landed, undone.Landed = onDay(5), onDay(9)
	m := withLives(
		[]archive.Revision{landedOn(1, archive.Born, "a"), draft, landedOn(5, archive.Reworded, "b"), landedOn(7, archive.Moved, "b")},
		[]archive.Revision{landedOn(1, archive.Born, "a"), landedOn(5, archive.Reworded, "b"), landedOn(6, archive.Removed, "b")},
		[]archive.Revision{landedOn(1, archive.Born, "x"), undone, landedOn(9, archive.Reworded, "x")})
	want := []string{"c6 b> +0", "c4 a>b +1", "c1 >a >x +1"}
	if got := newsOf(t, m, 10); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := newsOf(t, m, 2); !slices.Equal(got, want[:2]) {
		t.Errorf("the latest two are %q", got)
	}
}

func TestAForcePushAnnouncesNothingAgain(t *testing.T) {
	rebased, dropped, restored := landedOn(20, archive.Reworded, "b"), landedOn(21, archive.Reworded, "c"), landedOn(22, archive.Reworded, "b")
	rebased.Formerly, dropped.Dropped, restored.Restored = []string{"c5", "c10"}, onDay(22), true
	m := withLives([]archive.Revision{landedOn(1, archive.Born, "a"), rebased, dropped, restored})
	if got, want := newsOf(t, m, 10), []string{"c5 a>b +0", "c1 >a +0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFindGoesByTheLatestRevisionThatTheManualHas(t *testing.T) {
	whole, part := landedOn(1, archive.Born, "One. Two."), landedOn(2, archive.Born, "Two.")
	m := withLives([]archive.Revision{whole}, []archive.Revision{part})
	if spot, err := m.Find("", []archive.Revision{whole, part, landedOn(400, archive.Reworded, "Later.")}); spot == nil || spot.ID != "1" {
		t.Errorf("found %v, %v", spot, err)
	}
	if spot, err := m.Find("", []archive.Revision{landedOn(3, archive.Born, "Two.")}); spot != nil || err != nil {
		t.Errorf("the same words in another commit are taken for %v, %v", spot, err)
	}
}

func TestAMonthCountsAParagraphOnceAndWhatWasUndoneNotAtAll(t *testing.T) {
	history := archive.Moments{}
	for _, text := range []string{"One.", "Two.", "Three."} {
		history.Blocks = append(history.Blocks, archive.MomentBlock{ID: "aa", Kind: archive.KindParagraph, Text: text})
	}
	for i, day := range []string{"2024-01-05", "2024-02-03", "2024-02-20", "2024-03-01", "2024-03-02"} {
		part := archive.StatePart{Place: archive.Here, Path: "a.md", Blocks: archive.Indexes{[]int{0, 1, 2, 1, 2}[i]}}
		history.States = append(history.States, archive.PageState{Since: day, Parts: []archive.StatePart{part}})
	}
	m := withLives()
	m.Pages[0].kept.stored.made = true
	m.Pages[0].kept.stored.value = &archive.ManualPage{Moments: history}
	periods, err := m.Periods()
	var got []string
	for _, p := range periods {
		got = append(got, fmt.Sprint(p.Name, p.Totals, p.Pages[0].Span))
	}
	want := []string{"2024-02{1 0 0 0} {2024-02-02 2024-02-20}", "2024-01{0 1 0 0} {2024-01-04 2024-01-05}"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}
