package story

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	st "letopis/internal/testkit/storytest"
)

// dispute is two months of argument in two threads, years after the paragraph was written
// and over a year before the last check. Its second wording lasts a day, and its third never does.
func dispute(t *testing.T) (*st.Site, string) {
	first := st.Talk(st.Said("ann", "2025-01-10", "a"), st.Said("bob", "2025-01-25", "b"), st.Said("eve", "2025-02-10", "c"),
		st.Said("ci[bot]", "2025-02-11", "d"))
	first.State, first.Events = archive.StateClosed, []archive.Event{{Kind: archive.EventClosed, At: st.When("2025-02-12")}}
	second := st.Talk(st.Said("ann", "2025-02-20", "x"), st.Said("kim", "2025-03-10", "y"))
	site := st.New(t).Thread(st.Issue, first).Thread(st.Other, second).Home(st.OldHome, "2019-03-01>2019-03-01 born A",
		"2025-01-20>2025-01-20 reworded B", "2025-01-21>2025-01-21 reworded C", "2025-01-21>2025-01-21 reworded D")
	return site, st.Chapters("revision p on=2019-03-01", "quote a/b#1 @ann", "quote a/b#1 @bob", "quote a/b#1 @eve",
		"quote a/b#2 @ann", "quote a/b#2 @kim", "history p")
}

func TestMapSpreadsADisputeOut(t *testing.T) {
	site, body := dispute(t)
	m := build(site, st.OneHome, body).Map
	checkMap(t, m)
	if from, to := m.Threads[0].Wide[0].X, m.Threads[1].Wide[1].X; to-from < 60 {
		t.Errorf("the dispute runs from %v%% to %v%%", from, to)
	}
	st.Equal(t, "every card is apart on a phone", len(m.Threads[0].Narrow)+len(m.Threads[1].Narrow), 5)
	st.Equal(t, "breaks", [2]Span{m.Breaks[0].Span, m.Breaks[1].Span},
		[2]Span{{st.When("2019-03-02"), st.When("2025-01-10")}, {st.When("2025-03-11"), st.LastCheck}})
	st.Equal(t, "the axis dates what is before the first", m.Ticks[0].At, st.When("2019-03-01"))
	brief, skipped := m.Paragraphs[0].Bands[1], m.Paragraphs[0].Skipped[0]
	st.Equal(t, "a day's wording", fmt.Sprintln(brief.Brief, brief.WideCaption(), brief.Anchor), "true 2 p-history.2\n")
	st.Equal(t, "one never in force", fmt.Sprintln(skipped.WideCaption(), skipped.Anchor), "3 p-history.3\n")
	st.Equal(t, "legend", m.Legend(), Legend{Bands: true, Brief: true, Skipped: true, Marks: true, Open: true, Bars: true})
}

func TestOnlyAStoryWithAnActionIsFolded(t *testing.T) {
	for days, want := range map[string]int{
		"0 400 800 1200": 0,
		"0 700 1400 1401 1402 1403 1404 2100 2800":                     0,
		"0 700 1400 2100 2101 2102 2103 2104 2105 2106 2107 2108 2800": 4,
	} {
		var cards []time.Time
		for _, n := range strings.Fields(days) {
			after, _ := strconv.Atoi(n)
			cards = append(cards, st.When("2015-01-01").AddDate(0, 0, after))
		}
		st.Equal(t, "folds for "+days, len(foldsOf(cards[0], cards[len(cards)-1], cards)), want)
	}
}

func TestAnyMapKeepsItsMarksInOrderAndOutOfItsBreaks(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	site, folded := st.New(t), 0
	for range 150 {
		last := st.When("2005-02-03")
		next := func(int) time.Time {
			last = last.Add(time.Duration(random.Float64() * float64(time.Hour<<random.IntN(15))))
			return last
		}
		cards := 1 + random.IntN(12)
		born := fmt.Sprint(next(0).Format(time.RFC3339), " born A")
		thread, body := longStory(cards, cards, next)
		thread.State = []archive.State{archive.StateOpen, archive.StateClosed}[random.IntN(2)]
		site.Thread(st.Issue, thread).Home(st.OldHome, born, fmt.Sprint(next(0).Format(time.RFC3339), " reworded B"))
		m := build(site, st.OneHome, body).Map
		checkMap(t, m)
		shown := 0
		for _, mark := range m.Threads[0].Wide {
			shown += mark.Count
			for _, b := range m.Breaks {
				if folded++; mark.X > b.X && mark.X < b.End() || mark.At.Before(b.From) != (mark.X <= b.X) {
					t.Fatalf("mark %+v is on the wrong side of %+v", mark, b)
				}
			}
		}
		st.Equal(t, "cards on the map", shown, cards)
	}
	st.Equal(t, "some were folded", folded > 50, true)
}

func TestTheWriterSetsTheMap(t *testing.T) {
	site, body := dispute(t)
	body += st.Cards("quote https://blog.example/x by=Z on=2025-01-15\n> Words")
	m := build(site, st.OneHome+`
frame:
  range: 11 января 2025..2025-01-30
  lanes:
    p: Норма
    b#1: Спор о "слове"
    other: Блоги`, body).Map
	checkMap(t, m)
	st.Equal(t, "titles", m.Paragraphs[0].Title+"|"+m.Threads[0].Title+"|"+m.Others.Title, "Норма|Спор о\u00a0«слове»|Блоги")
	st.Equal(t, "what is outside is left out", [3]int{len(m.Threads), len(m.Threads[0].Wide), len(m.Breaks)}, [3]int{1, 1, 0})
	st.Equal(t, "places", [3]Percent{m.Paragraphs[0].Bands[0].X, m.Others.Wide[0].X, m.Threads[0].Wide[0].X}, [3]Percent{0, 22.5, 70})

	m = build(site, st.OneHome+"\nframe: {range: 2025-01-01..}", body).Map
	checkMap(t, m)
	st.Equal(t, "an open end still folds", fmt.Sprintln(len(m.Breaks), m.From.Format(time.DateOnly)), "1 2025-01-01\n")
}

func TestTheWriterChoosesTheFacts(t *testing.T) {
	site, body := dispute(t)
	for facts, want := range map[string]string{
		"":     "open 33d b#1; wordings 4; people 4/2; quotes 5/5",
		"none": "", "[]": "",
		"[quotes, span, threads, comments]":          "quotes 5/5; span 2201d; threads 2; comments 5/2",
		"open a/b#2, People b#1, wordings p":         "open 466d b#2; people 3/1 b#1; wordings 4",
		"\n    - open #2\n    - comments # of all":   "open 466d b#2; comments 5/2",
		"[comments https://github.com/a/b/issues/2]": "comments 2/1 b#2",
	} {
		front := st.OneHome
		if facts != "" {
			front += "\nframe:\n  facts: " + facts
		}
		st.Equal(t, facts, header(build(site, front, body)), want)
	}
}

func TestMistakesInAFrameNameTheChoices(t *testing.T) {
	site, body := dispute(t)
	for line, want := range map[string]string{
		"lanes: {a/b#3: T}":    `"a/b#3" is not a lane of this story|p, a/b#1, a/b#2, other`,
		"facts: [open b#7]":    `"b#7" is not a thread of this story|a/b#1, a/b#2`,
		"facts: [wordings q]":  `"q" is not a paragraph of this story|one of: p`,
		"facts: quotes people": `about the whole story|put a comma`,
		"range: 2030-01-01..":  `nothing in the story falls within|2019-03-01..2026-06-01`,
	} {
		timeline, problems := try(site, st.OneHome+"\nframe:\n  "+line, body)
		message, hint, _ := strings.Cut(want, "|")
		if len(problems) != 1 || problems[0].Line != 6 || timeline.Map == nil ||
			!strings.Contains(problems[0].Message, message) || !strings.Contains(problems[0].Hint, hint) {
			t.Errorf("%s: %v", line, problems)
		}
	}
}

func TestAMoveHasOneDayOnThePage(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born A", "2025-08-11 removed A").Home(st.NewHome, "2025-06-01 born A")
	var rings []Percent
	for _, on := range []string{"2025-06-01", "2025-08-11"} {
		timeline := build(site, st.TwoHomes, st.Chapters("event p moved on="+on, "history p"))
		event := timeline.Cards[0].Event
		st.Equal(t, "rail and history", [2]time.Time{timeline.Chapters[0].When.At, timeline.Cards[1].MoveDay(event.Step)},
			[2]time.Time{st.When(on), st.When(on)})
		st.Equal(t, "how long it took", length(event.Took()), "71d")
		rings = append(rings, timeline.Map.Paragraphs[0].Moves...)
	}
	st.Equal(t, "the map's ring follows the card", rings[0] < rings[1], true)
}

func TestCardsAddTheirWordsToTheReadingTime(t *testing.T) {
	long := strings.Repeat("word ", 600)
	site := st.New(t).Thread(st.Issue, st.Talk(st.Said("ann", "2025-01-10", long)))
	st.Equal(t, "pulled", build(site, "", st.Cards("quote a/b#1 @ann")).AddedWords(), 600+bylineWords)
	st.Equal(t, "pasted, so counted already", build(site, "", st.Cards("quote a/b#1 @ann\n> "+long)).AddedWords(), bylineWords)
}
