package draft

import (
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
)

func transcript(t *thread, words string) string {
	var b strings.Builder
	for _, c := range Transcribe(kettle, &t.Thread, words) {
		b.WriteString("---\n")
		for _, e := range c.Entries {
			b.WriteString(e.Quote.Directive() + "\n:::\n")
		}
	}
	return b.String()
}

func TestTranscribe(t *testing.T) {
	pull := opened("It boils twice.\n\nThe logo has moved.\n\nSo boiling needs a limit.").
		review(1, "ann", "Never retry.", "Too strong?\n\n```suggestion\nSeldom retry.\n```").
		review(2, "bob", "Plug it in.", "Which plug?").
		say(3, "cy", "Erased words.").last(func(c *archive.Comment) { c.Erased = true }).
		review(4, "asker", "Never retry.", "> Too strong?\n\nNo, `boil()` is *not* safe.")
	testkit.Golden(t, "transcript.txt", transcript(pull, ""))
	testkit.MustSay(t, transcript(pull, "BOIL"), "> It boils twice.\n>\n> […]\n>\n> So boiling", "is not safe", "!plug", "!logo")
	testkit.MustSay(t, transcript(pull, "never ann"), "@ann", "!@asker", "!@bob")
}

func TestTranscribeKeepsLists(t *testing.T) {
	pull := opened("Two reasons:\n\n* It boils.\n* It leaks.\n\nSo:\n\n3. Unplug it.\n4. Wait.\n\n> - Theirs.\n\n- Mine.")
	testkit.MustSay(t, transcript(pull, ""), "> Two reasons:\n>\n> - It boils.\n> - It leaks.\n>\n> So:\n>\n> 3. Unplug it.\n> 4. Wait.\n>\n> > - Theirs.\n>\n> - Mine.")
}

func TestTranscribeFindsTheReviewedLineAtTheEndOfAFile(t *testing.T) {
	pull := opened("It boils twice.").review(1, "ann", "Never retry.", "Too strong?").
		last(func(c *archive.Comment) { c.Diff.Hunk += "\n\\ No newline at end of file" })
	testkit.MustSay(t, transcript(pull, "retry"), "@ann")
	testkit.MustSay(t, transcript(pull, "newline"), "!@ann")
}
