package refresh_test

import (
	"fmt"
	"strings"
	"testing"

	"letopis/internal/history/source"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

func mustErase(d *desk.Desk, reference string) {
	d.T.Helper()
	ref, _ := source.ParseThread(reference)
	run := start(d)
	defer run.Close()
	if _, err := run.Erase(ref); err != nil {
		d.T.Fatal(err)
	}
}

func TestEraseFollowsAThreadUnderEveryName(t *testing.T) {
	for name, move := range map[string]func(*fakehub.Thread){
		"example/teapot#48": func(*fakehub.Thread) {},
		// A transfer gives the comments new IDs as well.
		"example/manual#7": func(thread *fakehub.Thread) {
			for i := range thread.Comments[1:] {
				thread.Comments[i+1].ID += "00"
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := kettleDesk(t)
			story := "---\ntitle: T\n---\n::: quote example/kettle#48 @keeper\n:::\n\n::: quote example/kettle#49 opening\n:::\n"
			d.Write(kettlePage, story)
			d.Fetch()
			mustErase(d, "example/kettle#48#issuecomment-8")

			// The old copy is never fetched again, so it does not learn the new name.
			var last string
			changeThread(d, func(thread *fakehub.Thread) {
				thread.Name = name
				move(thread)
				last = thread.Comments[3].ID
			})
			d.Write(kettlePage, strings.Replace(story, "example/kettle#48", name, 1))
			everything := func(report string) string {
				return fmt.Sprint(report, d.Archive(), desk.FilesUnder(t, d.Options.GitHub.CacheDir))
			}
			testkit.MustSay(t, everything(d.Fetch()), "!Mine boiled twice", "Same here")

			mustErase(d, name+"#"+last)
			mustErase(d, "example/kettle#48#opening")
			gone := []string{"!Mine boiled twice", "!Same here", "!bystander", "!It was not retried", "safe to repeat", "One more thing"}
			testkit.MustSay(t, everything(""), gone...)
			testkit.MustSay(t, everything(d.Fetch()), gone...)
		})
	}
}

func TestOnlyPinnedWordsOfAWithdrawnTextArePublished(t *testing.T) {
	const said = "Zebra opens. I doubt, aardvark, that it is safe. Walrus hides in the cut. So wait. Yak closes."
	for name, withdraw := range map[string]func(*fakehub.Comment){
		"deleted":            func(c *fakehub.Comment) { c.Deleted = true },
		"rewritten":          func(c *fakehub.Comment) { c.Body = "Never mind." },
		"redacted around it": func(c *fakehub.Comment) { c.Body = "I hope that it is safe. Hm. So wait." },
	} {
		t.Run(name, func(t *testing.T) {
			d := kettleDesk(t)
			changeThread(d, func(thread *fakehub.Thread) { thread.Comments[1].Body = said })
			d.Write(kettlePage, "---\ntitle: T\ndate: 2025-01-01\n---\n::: quote example/kettle#48 @keeper\n> it is safe. […] So wait.\n:::\n")
			d.Fetch()
			testkit.MustSay(t, storyPage(d), "Zebra", "aardvark", "Walrus")

			changeThread(d, func(thread *fakehub.Thread) { withdraw(&thread.Comments[1]) })
			d.Fetch()
			public, _ := d.Build()
			testkit.MustSay(t, strings.ToLower(fmt.Sprint(public)), "!zebra", "!aardvark", "!walrus", "!yak closes")
			testkit.MustSay(t, public["ru/feed.xml"], "it is safe", "So wait", "Соседние слова")
		})
	}
}
