package refresh_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

const (
	kettleRepo = "https://forge.example/example/kettle"
	blog       = "https://blog.example/tea"
	blogPost   = `<title>On tea</title><p>Zebra opens the page.<p>Aardvark stands before.
<p>I doubt it. We lost a whole pot <b>twice</b> that night. Never again.<p>Walrus stands after.<p>Yak closes the page.`
	blogQuote = "quote " + blog + ` by="A. Writer" on=2024-03-01 `

	worksWorld = `
repos:
  - name: example/kettle
    commits:
      - {author: Keeper, date: 2024-01-01T10:00:00Z, message: Begin, tag: v1, files: {doc.md: "# Retries\n\nA failed request is always retried up to the limit.\n"}}
      - author: Editor
        date: 2024-02-01T10:00:00Z
        message: "Hedge\n\nThe word is vague on purpose. Ask me why.\n\nSigned-off-by: Editor <editor@kettle.org>"
        files: {doc.md: "# Retries\n\nA failed request is usually retried up to the limit.\n\nThe pause doubles.\n"}
`
)

// worksDesk returns a desk with a repository and a blog, and the hash of the last commit.
func worksDesk(t *testing.T) (d *desk.Desk, commit string) {
	world := fakehub.Parse(t, worksWorld)
	world.Pages = map[string]string{blog: blogPost}
	d = desk.New(t, world)
	return d, d.Forge.Head("example/kettle")
}

// writeCards puts the first card on line 4.
func writeCards(d *desk.Desk, cards ...string) {
	d.Write(kettlePage, "---\ntitle: T\n---\n::: "+strings.Join(cards, "\n:::\n\n::: ")+"\n:::\n")
}

func changeBlog(d *desk.Desk, page string) {
	d.Options.Today = d.Options.Today.AddDate(0, 0, 7)
	d.Hub.Change(func(w *fakehub.World) { w.Pages[blog] = page })
}

func TestEachKindOfWorkIsCheckedAndPinned(t *testing.T) {
	d, commit := worksDesk(t)
	writeCards(d,
		"quote "+kettleRepo+`:doc.md on=2024-01-31 from="is always" to=retried`,
		"quote "+kettleRepo+`:doc.md commit=v1 from=Retries to=Retries`,
		"quote "+kettleRepo+"/blob/"+commit+"/doc.md#L5",
		"quote "+kettleRepo+"/commit/"+commit[:7]+` from="The word" to="on purpose"`,
		blogQuote+"check=yes\n> We lost a whole pot twice",
		"quote https://other.example/ by=Nobody on=2024-03-01\n> Taken on trust")
	testkit.MustSay(t, d.Fetch(), "read for the first time: 1 quote found", "Pinned 5 quotes", "!other.example")
	stored := d.Archive()
	testkit.MustSay(t, fmt.Sprint(stored), "Aardvark", "Walrus", "!Zebra", "!Yak closes", "!editor@")

	files, warnings := d.Build()
	if len(warnings) > 0 {
		t.Error(warnings)
	}
	html := strings.ReplaceAll(files["ru/stories/kettle/index.html"], "&nbsp;", " ")
	testkit.MustSay(t, html, "is always retried", "Файл в версии v1", "The pause doubles.", "/doc.md?plain=1#L5",
		"сообщение коммита", "Editor", "веб-страница", "On tea", "со слов автора этой истории", "Taken on trust")
	if got := strings.Count(html, `class="standing ok"`); got != 5 {
		t.Errorf("%d cards have a tick, want all but the last", got)
	}

	testkit.MustSay(t, d.Fetch(), "nothing changed")
	if diff := cmp.Diff(stored, d.Archive()); diff != "" {
		t.Error(diff)
	}
}

func TestMisquoteOfAWorkShowsTheNearestPassage(t *testing.T) {
	d, commit := worksDesk(t)
	for _, c := range []struct{ card, wrong, right string }{
		{"quote " + kettleRepo + ":doc.md on=2024-01-31", "request is usually retried up to", "request is always retried up to"},
		{"quote " + kettleRepo + "/blob/" + commit + "/doc.md", "request is always retried up to", "request is usually retried up to"},
		{"quote " + kettleRepo + "@" + commit, "The word is wrong on purpose", "The word is vague on purpose"},
		{blogQuote + "check=yes", "We lost a whole cup twice", "We lost a whole pot twice"},
	} {
		writeCards(d, c.card+"\n> "+c.wrong)
		testkit.MustSay(t, d.Fetch(), kettlePage+":5", "!Pinned")
		_, problems := d.TryBuild()
		testkit.MustSay(t, fmt.Sprint(problems), kettlePage+":5:", "these words are not in", "the nearest passage", c.right)

		// The mended quote needs no further fetch.
		writeCards(d, c.card+"\n> "+c.right)
		testkit.MustSay(t, storyPage(d), `class="standing ok"`)
	}
}

func TestAWrongNameForACommitsAuthorIsAWarning(t *testing.T) {
	d, commit := worksDesk(t)
	for by, want := range map[string]int{"Keeper": 1, `"The Editor"`: 0, "Редактор": 0} {
		writeCards(d, "quote "+kettleRepo+"/commit/"+commit+" by="+by)
		d.Fetch()
		if _, warnings := d.Build(); strings.Count(fmt.Sprint(warnings), `git says that "Editor" wrote`) != want {
			t.Errorf("by=%s: got %v", by, warnings)
		}
	}
}

func TestWorkThatCannotBeRead(t *testing.T) {
	d, commit := worksDesk(t)
	cards := map[string]string{
		kettleRepo + ":docs.md on=2024-03-01":         "did you mean doc.md?",
		kettleRepo + ":doc.md on=2030-01-01":          "that day has not come yet",
		kettleRepo + "@abcdef0":                       "has no commit abcdef0",
		blog + "/gone by=Ann on=2024-03-01":           "404 Not Found",
		kettleRepo + "/blob/" + commit + "/doc.md#L3": "they are on line 5, not on line 3",
	}
	for card, want := range cards {
		writeCards(d, "quote "+card+" from=pause to=doubles")
		report, problems := d.Try()
		testkit.MustSay(t, fmt.Sprint(report.Text(), problems), kettlePage+":4", want)
	}
}

func TestChangedPageKeepsItsPinnedWords(t *testing.T) {
	for name, c := range map[string]struct{ page, reported, noted string }{
		"the words":    {strings.Replace(blogPost, "whole pot", "spoonful", 1), "the quoted words were edited", "Позже страницу изменили"},
		"the sentence": {strings.Replace(blogPost, "that night", "in a dream", 1), "but not the quoted words", "Позже соседний текст изменился"},
		"all of it":    {"<p>This domain is for sale.", "edited away", "Позже страницу изменили"},
		"vanished":     {"", "is no longer there", "Позже страница исчезла"},
		"far from it":  {strings.Replace(blogPost, "Yak", "Gnu", 1), "nothing changed", "!Позже"},
	} {
		t.Run(name, func(t *testing.T) {
			d := desk.New(t, fakehub.World{Pages: map[string]string{blog: blogPost}})
			writeCards(d, blogQuote+`from="We lost" to=twice`)
			d.Fetch()
			changeBlog(d, c.page)
			report, _ := d.Try()
			testkit.MustSay(t, report.Text(), c.reported)
			changeBlog(d, c.page)
			d.Fetch()
			testkit.MustSay(t, storyPage(d), "We lost a whole pot", c.noted, `class="standing ok"`)

			changeBlog(d, blogPost)
			d.Fetch()
			testkit.MustSay(t, storyPage(d), "We lost a whole pot", "!Позже")
		})
	}
}

func TestNewWordsOfAPageWaitForRepin(t *testing.T) {
	d := desk.New(t, fakehub.World{Pages: map[string]string{blog: blogPost}})
	writeCards(d, blogQuote+`from="We lost" to=twice`)
	d.Fetch()
	changeBlog(d, strings.Replace(blogPost, "whole pot", "spoonful", 1))
	testkit.MustSay(t, d.Fetch(), kettlePage+":4", "- whole pot", "+ spoonful")
	d.Options.Repin = true
	testkit.MustSay(t, d.Fetch(), "the quote now shows the source's new words")
	testkit.MustSay(t, storyPage(d), "We lost a spoonful", "!whole pot", "!Позже")
}

func TestErasedWorkNeverComesBack(t *testing.T) {
	d, commit := worksDesk(t)
	writeCards(d, blogQuote+"check=yes\n> We lost a whole pot twice", "quote "+kettleRepo+"@"+commit[:7],
		"quote "+kettleRepo+":doc.md on=2024-03-01 from=pause to=doubles")
	d.Fetch()
	for _, written := range []string{blog + "/", kettleRepo + "/commit/" + commit, kettleRepo + "/blob/main/doc.md"} {
		run := start(d)
		_, quoted, err := run.EraseWork(source.WorksNamed(written))
		run.Close()
		if err != nil || len(quoted) != 1 {
			t.Fatalf("%s is quoted at %v, and the error is %v", written, quoted, err)
		}
	}
	report := d.Fetch()
	files, warnings := d.Build()
	testkit.MustSay(t, fmt.Sprint(report, d.Archive(), files), "!whole pot", "!On tea", "!vague on purpose", "!pause doubles")
	testkit.MustSay(t, fmt.Sprint(warnings), blog+" was erased")
}

func TestRepeatedWordsOfAWorkKeepTheirOwnSentence(t *testing.T) {
	d := desk.New(t, fakehub.World{Pages: map[string]string{blog: "<p>Never boil it twice.<p>Maybe boil it twice."}})
	writeCards(d, blogQuote+`from="boil it" to=twice nth=2`)
	d.Fetch()
	if got := firstQuote(t, d).Excerpt.Shown().Start; got == 0 {
		t.Error("the card shows the sentence that begins with Never, want the one with Maybe")
	}
}

func TestOneFileUnderTwoSpellingsOfItsRepository(t *testing.T) {
	d := desk.New(t, fakehub.Parse(t, `
repos:
  - name: example/kettle
    commits:
      - author: Keeper
        date: 2024-01-01T10:00:00Z
        message: Begin
        files: {doc.md: "Fill it up.\n\nOne.\n\nTwo.\n\nThree.\n\nPour it out.\n"}
`))
	writeCards(d, "quote "+kettleRepo+":doc.md on=2024-01-31 from=Fill to=up",
		"quote https://forge.example/Example/Kettle:doc.md on=2024-01-31 from=Pour to=out")
	testkit.MustSay(t, d.Fetch(), "Checked 1 source", "Pinned 2 quotes")
	testkit.MustSay(t, d.Fetch(), "nothing changed")
}

func TestPageThatIsBackIsBackForEveryPin(t *testing.T) {
	d := desk.New(t, fakehub.World{Pages: map[string]string{blog: blogPost}})
	kept, setAside := blogQuote+`from="We lost" to=twice`, blogQuote+"from=Yak to=closes"
	writeCards(d, kept, setAside)
	d.Fetch()
	writeCards(d, kept)
	changeBlog(d, "")
	d.Try()
	changeBlog(d, blogPost)
	testkit.MustSay(t, d.Fetch(), "is back")
	writeCards(d, kept, setAside)
	testkit.MustSay(t, storyPage(d), "Yak closes", "!страница исчезла")
}

func firstQuote(t *testing.T, d *desk.Desk) *cite.Quote {
	t.Helper()
	content, _ := new(page.Loader).Load(d.Files(), []string{"ru", "en"})
	result, problems := cite.Check(content.Pages[0], archive.Open(d.Files()))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return result.Citations[0].Quote
}
