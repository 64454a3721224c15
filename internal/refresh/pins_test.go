package refresh_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

func TestRepinDropsNoPinWhileAPageFails(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	changeThread(d, func(thread *fakehub.Thread) { thread.Comments[2].Deleted = true })
	d.Fetch()
	lock := d.Archive()["quotes.lock"]
	d.Options.Repin = true
	const quote = "::: quote example/kettle#48#issuecomment-8"
	for _, typo := range []string{"::: qoute example/kettle#48#issuecomment-8", quote + " form=Mine", quote + "8"} {
		d.Write(kettlePage, strings.Replace(kettleStory, quote, typo, 1))
		testkit.MustSay(t, d.Fetch(), kettlePage+":17: kept 1 pin that no card seems to use", "!Dropped")
		if diff := cmp.Diff(lock, d.Archive()["quotes.lock"]); diff != "" {
			t.Errorf("%s:\n%s", typo, diff)
		}
	}

	d.Write(kettlePage, strings.Replace(kettleStory, quote+"\n:::", "", 1))
	report, _ := d.Try()
	line := regexp.MustCompile(`.* issuecomment-8 .*`).FindString(lock)
	testkit.MustSay(t, report.Text(), "Pins dropped, since no page uses them:\n  "+line+"\n", "Dropped 1 pin.")
	testkit.MustSay(t, report.Markdown(), "`"+line+"`")
}

func TestQuoteThatLostItsPinWaitsForTheWriter(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	changeThread(d, func(thread *fakehub.Thread) { thread.Comments[1].Body = "A request is dangerous to repeat, as a rule." })
	d.Fetch()
	waits := func() {
		t.Helper()
		testkit.MustSay(t, d.Fetch(), kettlePage+":13: the quote has no pin")
		_, warnings := d.Build()
		testkit.MustSay(t, fmt.Sprint(warnings), kettlePage+":13", "safe to repeat", "dangerous to repeat")
	}
	d.Write(kettlePage, strings.Replace(kettleStory, "@keeper", "@keeper on=2024-05-02", 1))
	waits()
	d.Write(kettlePage, kettleStory)
	os.Remove(filepath.Join(d.Options.Site, archive.LockFile))
	waits()

	d.Options.Repin = true
	testkit.MustSay(t, d.Fetch(), ":13: the quote now shows the source's new words")
	if _, warnings := d.Build(); len(warnings) > 0 {
		t.Error(warnings)
	}
	testkit.MustSay(t, storyPage(d), "dangerous to repeat", "после правки")
}

func TestRenamedLoginKeepsItsQuotesAndItsEntry(t *testing.T) {
	d := kettleDesk(t)
	story := strings.Replace(kettleStory, "kind: story", "kind: story\npeople: {keeper: {name: Хранитель, role: автор чайника}}", 1)
	d.Write(kettlePage, story)
	d.Fetch()
	changeThread(d, func(thread *fakehub.Thread) { thread.Comments[1].Author = "steward" })
	testkit.MustSay(t, d.Fetch(), "keeper is now steward", "!To look at")
	d.Write(kettlePage, story+"\n::: quote example/kettle#48 @keeper\n> Thanks\n:::\n")
	d.Options.Repin = true
	testkit.MustSay(t, d.Fetch(), "nothing changed", "!To look at")
	testkit.MustSay(t, storyPage(d), "Хранитель", "автор чайника", "@steward", "2 редакции", "4 цитаты из 4")
}

func TestCommentThatWasEditedBeforeItsFirstFetch(t *testing.T) {
	d := desk.New(t, fakehub.Parse(t, `
threads:
  - name: example/kettle#1
    title: Shorter
    pull: {files: 1}
    comments:
      - {id: opening, author: asker, created: 2024-05-01T10:00:00Z, edited: 2024-06-01T10:00:00Z, body: Please.}
      - {id: issuecomment-1, author: asker, authorid: 5, created: 2024-05-02T10:00:00Z, edited: 2024-05-09T10:00:00Z, body: Touched.}
      - {id: issuecomment-2, author: asker, created: 2024-05-02T11:00:00Z, edited: 2024-05-02T11:00:01Z, body: Posted.}
      - {id: discussion_r3, author: asker, created: 2024-05-03T10:00:00Z, edited: 2024-05-03T12:00:00Z, body: Drafted., review: 4, diff: {path: a}}
      - {id: pullrequestreview-4, author: asker, created: 2024-05-03T12:00:00Z, verdict: approved}
`))
	for words, says := range map[string]string{"Please": "!", "Touched": "", "Posted": "!", "Drafted": "!"} {
		d.Write(kettlePage, "---\ntitle: T\n---\n::: quote example/kettle#1\n> "+words+"\n:::\n")
		d.Fetch()
		testkit.MustSay(t, storyPage(d), words, says+"возможно, отредактировано")
	}
	testkit.MustSay(t, d.Archive()["threads/example/kettle/1.json"], `"author_id": 5`, `"edited": "2024-05-09T10:00:00Z"`)
}

const upgradedStory = kettleStory + "\n::: revision retries on=2024-01-15\n:::\n\n::: event example/kettle#48 opened\n:::\n"

// The files in testdata/format1 are what the release of format 1 fetched of kettleWorld,
// once before the keeper changed "safe" to "dangerous" and once after.
func TestSiteOfFormat1KeepsItsWordsAndAddresses(t *testing.T) {
	d := kettleDesk(t)
	d.Write(kettlePage, upgradedStory)
	for name, text := range testkit.ReadTree(t, "testdata/format1") {
		d.Write(name, text)
	}
	changeThread(d, func(thread *fakehub.Thread) {
		thread.Comments[1].Body = "A request is dangerous to repeat, as a rule. Thanks."
	})
	ids := func(byWriting string) []string {
		t.Helper()
		files, warnings := d.Build()
		if len(warnings) > 0 {
			t.Error(warnings)
		}
		html := files["ru/stories/kettle/index.html"]
		testkit.MustSay(t, html, "safe to repeat", "3 цитаты из 3", byWriting+"Редакции датированы днём написания")
		return regexp.MustCompile(` id="[^"]*"`).FindAllString(html, -1)
	}
	before, pins := ids(""), strings.Split(strings.TrimSpace(d.Archive()["quotes.lock"]), "\n")[3:]

	d.Options.Today = time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	testkit.MustSay(t, d.Fetch(), "brought to format 2", "Pinned 1 revision.", "!To look at", "!details changed")
	if diff := cmp.Diff(before, ids("!")); diff != "" {
		t.Error(diff)
	}
	for _, pin := range pins {
		testkit.MustSay(t, d.Archive()["quotes.lock"], pin+" ") // and then the byline
	}
	testkit.MustSay(t, d.Fetch(), "nothing changed")
}
