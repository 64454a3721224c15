package cite

import (
	"fmt"
	"testing"

	"letopis/internal/diag"
	st "letopis/internal/testkit/storytest"
)

// B waits on a branch for five months. C and D come in one pull request.
var lateMerges = []string{
	"2021-01-01>2021-01-01 born A",
	"2022-01-01>2022-06-01T12:00:00Z reworded B",
	"2022-07-01>2022-09-01T12:00:00Z reworded C",
	"2022-08-01>2022-09-01T12:00:00Z reworded D",
	"2023-01-01>2023-02-01T12:00:00Z removed D",
}

func paragraphOf(site *st.Site, front string) *Paragraph { return check(site, front, "").Paragraphs[0] }

func textAt(p *Paragraph, moment string) string {
	if w := p.WordingAt(st.When(moment)); w != nil {
		return w.Text
	}
	return "nothing"
}

func TestDocsAtAMomentAreWhatHadLanded(t *testing.T) {
	p := paragraphOf(st.New(t).Home(st.OldHome, lateMerges...), st.OneHome)
	for moment, want := range map[string]string{
		"2020-12-31": "nothing", "2022-03-01": "A", "2022-06-01 11:59": "A", "2022-06-01 12:00": "B",
		"2022-08-15": "B", "2022-09-01 12:00": "D", "2023-01-15": "D", "2023-02-02": "nothing",
	} {
		st.Equal(t, moment, textAt(p, moment), want)
	}
	for _, w := range p.Wordings {
		st.Equal(t, w.Text+" was never in force", w.NeverInForce, w.Text == "C")
	}
	st.Equal(t, "periods", len(p.Periods()), 3)
	st.Equal(t, "by writing", p.ByWriting(), false)
}

func TestDocsAtAMomentWithoutLandings(t *testing.T) {
	p := paragraphOf(st.New(t).Home(st.OldHome, "2021-01-01 born A", "2022-01-01T23:00:00Z reworded B", "2022-01-01T23:30:00Z reworded C"), st.OneHome)
	st.Equal(t, "by writing", p.ByWriting(), true)
	st.Equal(t, "on the day", textAt(p, "2022-01-01 08:00"), "C")
	st.Equal(t, "nothing shows that B never landed", p.Wordings[1].NeverInForce, false)
	st.Equal(t, "after the last check", textAt(p, "2026-06-02"), "nothing")
}

func TestDocsAtAMomentAcrossHomes(t *testing.T) {
	site := st.New(t).
		Home(st.OldHome, "2020-01-01>2020-01-05 born A", "2021-03-01>2021-04-01 reworded B", "2022-01-01>2022-01-09 removed B").
		Home(st.NewHome, "2021-01-01>2021-01-02 born A", "2021-03-02>2021-05-01 reworded B", "2023-01-01>2023-06-01 reworded C")
	p := paragraphOf(site, st.TwoHomes)
	for moment, want := range map[string]string{"2021-03-15": "A", "2021-04-15": "B", "2023-02-01": "B", "2023-06-01": "C"} {
		st.Equal(t, moment, textAt(p, moment), want)
	}
}

func TestRevisionChoosesByTheDayOfWriting(t *testing.T) {
	site := st.New(t).Home(st.OldHome, lateMerges...)
	for args, want := range map[string]string{"on=2022-01-01": "B", "on=2022-07-15": "C", "commit=b2": "C"} {
		st.Equal(t, args, check(site, st.OneHome, st.Cards("revision p "+args)).Citations[0].Revision.Wording.Text, want)
	}
}

func TestEventAnswersToBothItsDays(t *testing.T) {
	site := st.New(t).Home(st.OldHome, lateMerges...)
	for args, want := range map[string]string{"": "2023-02-01", "on=2023-01-01": "2023-01-01", "on=2023-02-02": "2023-02-01"} {
		st.Equal(t, args, diag.Day(check(site, st.OneHome, st.Cards("event p removed "+args)).Citations[0].Event.Day), want)
	}
}

func TestTimeZoneIsNoDelay(t *testing.T) {
	for revision, want := range map[string]string{
		"2020-07-30T21:00:00-07:00>2020-07-31T04:05:00Z": "2020-07-30 false",
		"2020-07-31T01:00:00+03:00>2020-07-30T22:05:00Z": "2020-07-31 false",
		"2020-07-30T21:00:00-07:00>2020-07-31T15:00:00Z": "2020-07-31 true",
	} {
		step := paragraphOf(st.New(t).Home(st.OldHome, revision+" born A"), st.OneHome).Steps[0]
		st.Equal(t, revision, fmt.Sprint(diag.Day(step.LandedDay()), " ", step.TwoDays()), want)
	}
}
