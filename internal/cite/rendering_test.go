package cite

import (
	"fmt"
	"testing"

	"letopis/internal/history/archive"
	st "letopis/internal/testkit/storytest"
)

func TestWordsPastedAnywhereInTheBody(t *testing.T) {
	site := st.New(t).Thread(st.Issue, st.KettleTalk())
	for _, c := range []struct {
		lang, body string
		// line is that of the warning, or zero.
		line int
	}{
		{"ru", "Он пишет:\n\n> It is never safe to retry", 9},
		{"ru", "> Hello there.\n\n> It is unsafe", 9},
		{"ru", "It is never safe to retry a GET.", 7},
		{"ru", "- Перевод\n  > Never", 8},
		{"en", "He says:\n\n> It is never safe to retry", 9},
		{"ru", "Он пишет:\n\n> It is *safe* to retry […] Thanks for asking", 0},
		{"ru", "> Hello there.\n\n> Здравствуйте.", 0},
		{"ru", "Повторять GET безопасно.\n\n`retries = 3 if the method is GET`\n\n```\nit is not the same code\n```", 0},
		{"ru", "Terraform Cloud", 0},
		{"en", "He says:\n\n<blockquote>It is never safe to retry</blockquote>", 9},
		{"en", "<blockquote>\n\nIt is never safe\n\n</blockquote>\n\nSo he says.", 9},
		{"en", "He says <blockquote>it is <b>never</b> safe</blockquote> and leaves.", 7},
		{"en", "<blockquote><p>It is <b>safe</b> to retry</p></blockquote>", 0},
		{"en", "He says that it is fine to try again.", 0},
	} {
		_, problems := Check(site.Page(c.lang, "", st.Cards("quote a/b#1 @bob\n"+c.body)), site.Archive())
		if c.line == 0 {
			st.Equal(t, c.body, fmt.Sprint(problems), "[]")
			continue
		}
		st.Says(t, problems, "warning", fmt.Sprintf(".md:%d:", c.line), "reads as the words of @Bob")
	}
}

func TestWhatIsKnownOfEdits(t *testing.T) {
	const words = "It is safe."
	before, after := st.When("2022-02-02"), st.When("2022-03-03")
	for name, c := range map[string]struct {
		comment archive.Comment
		want    string
	}{
		"never edited":           {archive.Comment{Body: words}, "never false"},
		"before the first fetch": {archive.Comment{Body: words, Edited: before}, "Feb 2 false"},
		"after it, elsewhere":    {archive.Comment{Body: words + " Bye.", Edited: after, Earlier: []archive.EarlierText{{Body: words}}}, "never false"},
		"before it and after":    {archive.Comment{Body: words + " Bye.", Edited: after, Earlier: []archive.EarlierText{{Body: words, Edited: before}}}, "Feb 2 false"},
		"into these words":       {archive.Comment{Body: words, Edited: after, Earlier: []archive.EarlierText{{Body: "No."}}}, "never true"},
	} {
		c.comment.Author, c.comment.Created = "ann", st.When("2022-01-01")
		q := check(st.New(t).Thread(st.Issue, st.Talk(c.comment)), "", st.Cards("quote a/b#1\n> "+words)).Citations[0].Quote
		got := q.Touched.Format("Jan 2")
		if q.Touched.IsZero() {
			got = "never"
		}
		st.Equal(t, name, fmt.Sprint(got, " ", q.Rewritten), c.want)
	}
}
