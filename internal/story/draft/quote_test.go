package draft

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

func TestAQuoteIsTheFirstThingThatItsAuthorSays(t *testing.T) {
	const long = "The kettle sends a request again only when the first one cannot have reached the server."
	for body, want := range map[string][]string{
		"Hi all!\n\n" + long + "\n\nBye for today.":    {long},
		"> Somebody else's words.\n\n" + long:          {long},
		"```\nboil()\n```\n\n" + long:                  {long},
		"Hm. It boils and stops.\n\nWhy does it stop?": {"Hm.", "It boils and stops.", "", "Why does it stop?"},
		"A mail program\nbroke this line.":             {"A mail program broke this line."},
		"@keeper Thanks for the review! " + long:       {long},
		"It does two things:\n- boils the water again\n- stops for no reason": {
			"It does two things:", "", "- boils the water again", "- stops for no reason"},
	} {
		if got := opened(body).outline().Chapters[0].Cards[0].Quote.Lines; !slices.Equal(got, want) {
			t.Errorf("%q is quoted as %q, want %q", body, got, want)
		}
	}
}

func TestWhatSaysNothingByItselfIsNotQuoted(t *testing.T) {
	for _, body := range []string{
		"@keeper", "cc @keeper @ann @bob @cy", "LGTM", "Looks good to me, thanks a lot!", "ACK 4f1c9e2ab, read it all.", "+1",
		"Concept ACK, will test it later.", "See https://example.org/a and #5.", "nit: s/boil/heat/ in this line.",
		"```\nonly code\n```", "What I would rather see here is this:", "and the pause between them, as agreed before.",
		"It would be much better if it said\n```\nboil()\n```", "> Only the words of someone else.", "Спасибо, теперь всё работает как надо!",
	} {
		if card := opened(body).outline().Chapters[0].Cards[0]; card.Quote != nil {
			t.Errorf("%q is quoted as %q", body, card.Quote.Lines)
		}
	}
}

func TestAQuoteIsOfTheSentencesThatSpeakOfTheChange(t *testing.T) {
	const wanted = "Nobody knows which requests are idempotent, so never is a promise that we cannot keep."
	s := opened("I have moved the logo, renamed two files and brought the table of contents up to date.\n\n" + wanted).read()
	s.AddParagraph(source.Home{Path: "retries.md"}, []archive.Revision{
		{Change: archive.Born, Date: day(5), Text: "A request is usually retried."},
		{Change: archive.Reworded, Date: day(6), Text: "A request is never retried unless idempotent."},
	}, "")
	s.Outline("")
	if got := s.Chapters[0].Cards[0].Quote.Lines; !slices.Equal(got, []string{wanted}) {
		t.Errorf("got %q", got)
	}
}

func TestALongParagraphIsQuotedInWholeSentences(t *testing.T) {
	var sentences []string
	for i := range 20 {
		sentences = append(sentences, fmt.Sprintf("On attempt %d the kettle boiled and then it stopped.", i))
	}
	got := opened(strings.Join(sentences, " ")).outline().Chapters[0].Cards[0].Quote.Lines
	if want := sentences[:mostWords/10]; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParagraphsAreNamedAfterTheirFiles(t *testing.T) {
	s := opened(question).read()
	for _, path := range []string{"docs/Retries.md", "index.md", "old/retries.md"} {
		s.AddParagraph(source.Home{Path: path}, nil, "")
	}
	var names []string
	for _, p := range s.Paragraphs {
		names = append(names, p.Name)
	}
	if want := []string{"retries", "docs", "retries-3"}; !slices.Equal(names, want) {
		t.Errorf("the paragraphs are %q, want %q", names, want)
	}
}
