package mention

import (
	"strings"
	"testing"
	"time"
)

func TestSaidIsTheAuthorsOwnWords(t *testing.T) {
	p := kettle(t)
	const long, doubt = "This sentence is a part of a very long answer indeed. ", `I doubt "request is usually retried three times".`
	const quote, code = "> " + usually, "```\nkettle boil\n```"
	for _, c := range []struct{ name, body, want string }{
		{"what follows", paragraphs("Hello.", quote, "Mine is not. Why?", "> Something else", "Odd."), "Mine is not. Why?"},
		{"what leads up", paragraphs("Hello.", "This is wrong:", quote), "This is wrong: […]"},
		{"a lead that is thin", paragraphs("Mine boiled twice.", "The guide says:", quote), "Mine boiled twice. The guide says: […]"},
		{"a few sentences", paragraphs(quote, strings.Repeat(long, 50)), strings.TrimSpace(strings.Repeat(long, 5))},
		{"nothing but the quotation", `"` + usually + `"`, ""},

		{"the pasted paragraph", "Hello. " + usually + " Why?", "Why?"},
		{"a piece of it", paragraphs(quote, "Usually retried three times. Why?"), "Why?"},
		{"other documentation", paragraphs(quote, "It is so.", twin, licence, "Why?"), "It is so. […] Why?"},
		{"a wiki's markup", paragraphs(quote, "==Pauses==", "See [[#pauses|above]].", "Why?"), "Why?"},

		{"a short quotation in a sentence", "Hello. " + doubt + " Do you?", "Hello. " + doubt + " Do you?"},
		{"a long one", `Nobody who has watched a kettle believes “` + usually + `” at all.`,
			"Nobody who has watched a kettle believes “A failed request is usually retried […] that doubles after every attempt.” at all."},
		{"one with a full stop in it", `I cannot believe "is usually retried three times. With a pause" at all. Can you?`,
			`I cannot believe "is usually retried three times. With a pause" at all. Can you?`},
		{"a sentence that only points", `Mine was not. It says "usually retried three times, with a pause".`,
			`Mine was not. It says "usually retried three times, with a pause".`},

		{"who wrote", paragraphs("Keeper wrote:", quote), ""},
		{"who writes, by mail", paragraphs("No.", "The Keeper keeper@mail.example writes:", quote), "No."},
		{"what I wrote", paragraphs("I wrote:", quote), "I wrote: […]"},
		{"a telephone", paragraphs("Mine is not.", "Sent from my teapot", quote), "Mine is not."},
		{"a farewell", paragraphs("Mine is not.", quote, "Cheers,\nAsker."), "Mine is not."},
		{"the headings of a form", paragraphs(quote, "### Expected", "Tea.", "### Actual", "Steam."), "Tea."},

		{"code that is announced", paragraphs(quote, "I ran:", code, "It failed."), "I ran: […] It failed."},
		{"a list", paragraphs(quote, "- once\n- twice"), "once / twice"},
	} {
		if got := p.In(&thread(1, c.body).Thread); len(got) != 1 || got[0].Said != c.want {
			t.Errorf("%s: got %+v, want %q said", c.name, got, c.want)
		}
	}
}

func TestAReviewerMayHaveWrittenTheDocumentation(t *testing.T) {
	p := kettle(t)
	for year, want := range map[int]string{2019: "Add this. " + licence, 2021: "Add this."} {
		review := reviewOf("retries.md", "@@ -1,1 +1,1 @@\n+"+usually)
		review.Body, review.Created = "Add this. "+licence, time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)
		if got := p.In(&thread(1, "", review).Thread); len(got) != 1 || got[0].Said != want {
			t.Errorf("in %d: got %+v, want %q said", year, got, want)
		}
	}
}
