package draft

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"letopis/internal/history/source"
)

func TestAQuoteIsTheFirstThingThatItsAuthorSays(t *testing.T) {
	const long = "The kettle sends a request again only when the first one cannot have reached the server."
	for body, want := range map[string][]string{
		"Hi all!\n\n" + long + "\n\nBye for today.": {long},
		"> Somebody else's words.\n\n" + long:       {long},
		"```\nboil()\n```\n\n" + long:               {long},
		"It boils. Then it stops.\n\nWhy is that?":  {"It boils.", "Then it stops.", "", "Why is that?"},
		"A mail program\nbroke this line.":          {"A mail program broke this line."},
		"```\nonly code\n```":                       nil,
	} {
		if got := opened(body).outline().Chapters[0].Quote.Lines; !slices.Equal(got, want) {
			t.Errorf("%q is quoted as %q, want %q", body, got, want)
		}
	}
}

func TestALongParagraphIsQuotedInWholeSentences(t *testing.T) {
	var sentences []string
	for i := range 20 {
		sentences = append(sentences, fmt.Sprintf("On attempt %d the kettle boiled and then it stopped.", i))
	}
	got := opened(strings.Join(sentences, " ")).outline().Chapters[0].Quote.Lines
	if want := sentences[:mostWords/10]; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPassagesComeLikeliestFirst(t *testing.T) {
	got := opened("I could not make it work at all.\n\n> A failed request is usually retried twice.\n\nToo short.").
		say(1, "triage[bot]", "> A bot quotes the issue form once more.").
		say(2, "ann", "> The pause doubles with every new attempt.\n\n> A failed request is usually retried twice.").
		read().Passages()
	want := []string{
		"A failed request is usually retried twice.",
		"I could not make it work at all.",
		"The pause doubles with every new attempt.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADraftWantsNoFormAndOnlyAFewParagraphs(t *testing.T) {
	s := opened(question).read()
	for _, path := range []string{".github/ISSUE_TEMPLATE/bug.md", "docs/Retries.md", "index.md", "old/retries.md", "more.md"} {
		if home := (source.Home{Path: path}); s.Wants(home) {
			s.AddParagraph(home, nil)
		}
	}
	var names []string
	for _, p := range s.Paragraphs {
		names = append(names, p.Name)
	}
	if want := []string{"retries", "docs", "retries-3"}; !slices.Equal(names, want) {
		t.Errorf("the paragraphs are %q, want %q", names, want)
	}
}
