package app

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/refresh"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

// startedDesk is a new site whose server is the forge.
func startedDesk(t *testing.T, world fakehub.World) *desk.Desk {
	d := desk.New(t, world)
	d.Options.GitHub.ServerURL = fakehub.Web
	if _, problems := Init(d.Options.Site, ""); problems != nil {
		t.Fatal(problems)
	}
	return d
}

func newStory(d *desk.Desk, thread, docs string) (Drafted, diag.List) {
	return NewStory(d.T.Context(), NewStoryOptions{Options: d.Options, From: thread, Docs: docs})
}

// buildDrafts must pass under --strict --drafts, and returns the site's files.
func buildDrafts(d *desk.Desk) map[string]string {
	d.T.Helper()
	options := BuildOptions{Site: d.Options.Site, Strict: true}
	options.Drafts = true
	built, problems := Build(options)
	if len(problems) > 0 {
		d.T.Fatal(problems)
	}
	return desk.FilesUnder(d.T, built.Out)
}

func TestInitCopiesTheWholeSampleAndNothingElseFetched(t *testing.T) {
	d := startedDesk(t, fakehub.World{})
	want := map[string]string{}
	for name, text := range desk.FilesUnder(t, filepath.Join(testkit.Root(t), archive.Dir, "sample")) {
		if !strings.HasPrefix(name, "manuals/") { // a new site starts small
			want["sample/"+name] = text
		}
	}
	if diff := cmp.Diff(want, d.Archive()); diff != "" {
		t.Errorf("embed.go must name each file of the sample's archive:\n%s", diff)
	}
	if buildDrafts(d)["ru/stories/usually/index.html"] == "" {
		t.Error("the sample story is not built")
	}
}

func TestEveryExampleBuilds(t *testing.T) {
	d := startedDesk(t, fakehub.World{})
	kinds := slices.DeleteFunc(slices.Clone(page.Kinds), func(k page.Kind) bool { return k == page.Story || k == page.Manual })
	for _, kind := range kinds {
		if _, problems := NewExample(d.Options.Site, kind, "план: шаг №1"); problems != nil {
			t.Fatal(problems)
		}
	}
	site := buildDrafts(d)
	for _, kind := range kinds {
		for _, lang := range []string{"ru", "en"} {
			testkit.MustSay(t, site[fmt.Sprintf("%s/%ss/план-шаг-1/index.html", lang, kind)], "План: шаг", "!<!--")
		}
	}
}

var chapterHeading = regexp.MustCompile(`(?m)^## (.*)`)

func chaptersOf(draft string) (headings []string) {
	for _, m := range chapterHeading.FindAllStringSubmatch(draft, -1) {
		headings = append(headings, m[1])
	}
	return headings
}

func TestNewStory(t *testing.T) {
	d := startedDesk(t, fakehub.Load(t, "testdata/draft.yaml"))
	if _, problems := newStory(d, "https://forge.example/example/kettle/issues/7#issuecomment-2", ""); problems != nil {
		t.Fatal(problems)
	}
	files := desk.FilesUnder(t, filepath.Join(d.Options.Site, "content", "stories"))
	ru, en := files["kettle-7.ru.md"], files["kettle-7.en.md"]
	want := []string{"The paragraph appears", "The question is raised", "The heart of it", "The thread is closed",
		"The thread is reopened", "The team answers", "1 year 2 months later", "A new wording", "Closed again",
		"Every wording", "Related threads"}
	if diff := cmp.Diff(want, chaptersOf(en)); diff != "" || len(chaptersOf(ru)) != len(want) {
		t.Errorf("chapters:\n%s\nin Russian: %q", diff, chaptersOf(ru))
	}
	testkit.MustSay(t, en, "path: docs/retries.md", "!ISSUE_TEMPLATE", "example/kettle#7: closed", "!triage",
		"issuecomment-3 @maintainer on=2021-03-02\n> Only idempotent requests", "> The manual now says so.", "closed nth=2",
		"> Есть ли какие-нибудь новости?\n\n<!-- Your translation", "kettle/issues/5), mentioned on 2 March 2021", "manual/issues/2), which linked here")
	testkit.MustSay(t, ru, "## Спустя 1 год 2 месяца", "> Есть ли какие-нибудь новости?\n:::", "> Mine does the same.\n\n<!-- Здесь будет ваш перевод")
	testkit.MustSay(t, buildDrafts(d)["en/stories/kettle-7/index.html"], "&lt;b&gt;when&lt;/b&gt;? # {{x}}", "!Your translation", "!This is a draft. Readers")

	before := d.Archive()
	testkit.MustSay(t, d.Fetch(), "nothing changed", "!pinned")
	if diff := cmp.Diff(before, d.Archive()); diff != "" {
		t.Errorf("the draft left work for fetch:\n%s", diff)
	}
}

func TestNewStoryFindsAQuotationHoweverItIsSetOff(t *testing.T) {
	const filler = "The kettle is old and the network here is poor, so there are many suspects. "
	for _, quotation := range []string{
		"\n\n> A failed request is **usually** retried after a\n> short pause\n\n",
		"It says “is usually retried after a short pause” but not when, nor why, nor how often. ",
		"\n\n```\nA failed request is usually retried after a short\npause, and the pause doubles with every attempt.\n```\n",
		"A failed request is usually retried after a short pause, and the pause doubles with every attempt. ",
	} {
		world := fakehub.Load(t, "testdata/draft.yaml")
		world.Threads[0].Comments[0].Body = strings.Repeat(filler, 20) + quotation + strings.Repeat(filler, 20)
		if drafted, problems := newStory(startedDesk(t, world), "example/kettle#7", ""); problems != nil || len(drafted.Paragraphs) != 1 {
			t.Errorf("%q is not found: %v", quotation, problems)
		}
	}
}

func TestNewStoryAndTheDocumentation(t *testing.T) {
	world := fakehub.Load(t, "testdata/draft.yaml")
	world.Repos[0].Name = "example/manual"
	d := startedDesk(t, world)
	if drafted, problems := newStory(d, "example/kettle#7", "example/absent"); !problems.Failed() || drafted.Created != nil {
		t.Errorf("a draft without the named documentation is in the way of the next try: %v", problems)
	}
	if drafted, problems := newStory(d, "example/kettle#7", "example/manual"); problems != nil || drafted.Paragraphs[0].Repo != "example/manual" {
		t.Errorf("--docs: %v", problems)
	}

	d = startedDesk(t, world)
	drafted, problems := newStory(d, "example/kettle#7", "")
	testkit.MustSay(t, fmt.Sprint(problems), "warning: the documentation in https://forge.example/example/kettle was not searched", "--docs")
	if buildDrafts(d); len(drafted.Created) != 2 {
		t.Errorf("created %q", drafted.Created)
	}
}

func TestNewStoryOverwritesNothing(t *testing.T) {
	d := startedDesk(t, fakehub.Load(t, "testdata/draft.yaml"))
	d.Write("content/stories/kettle-7.en.md", "Mine.")
	before := desk.FilesUnder(t, d.Options.Site)
	_, problems := newStory(d, "example/kettle#7", "")
	testkit.MustSay(t, fmt.Sprint(problems), "content/stories/kettle-7.en.md", "already exists")
	if !cmp.Equal(before, desk.FilesUnder(t, d.Options.Site)) || len(d.Hub.Requests()) > 0 {
		t.Error("the site was changed, or GitHub was asked in vain")
	}
}

// Whatever people write, it stays words: in the title, in a name, in a quotation.
func TestADraftBuildsWhateverTheThreadSays(t *testing.T) {
	parts := strings.Split("it boils |не кипит |安全|. |: |\"|'|#|# |*|_|`|``|~~|==|\\|[|]|[…]|[^1]|[!NOTE]|(x.md)|<|<b>|<script>|<!--|-->|&amp;|&|{{< x >}}|"+
		"{date=1}|:::|::: quote |:+1:|\n|\n\n|\n> |\n- |\n1. |---|\x1b|\u202e|https://example.org/a_b |a@example.org ", "|")
	r := rand.New(rand.NewPCG(7, 8))
	jumble := func(n int) (text string) {
		for range n {
			text += parts[r.IntN(len(parts))]
		}
		return text
	}
	world := fakehub.World{People: map[string]string{}}
	for n := range 10 {
		thread := &fakehub.Thread{Name: fmt.Sprint("example/kettle#", n+1), Title: jumble(6) + "title", State: archive.StateOpen}
		for i := range 7 {
			login := fmt.Sprintf("person-%d-%d", n, i)
			world.People[login] = jumble(4)
			thread.Comments = append(thread.Comments, fakehub.Comment{ID: fmt.Sprint("issuecomment-", 10*n+i), Author: login, Association: "member",
				Created: time.Date(2021, 3, 1+i, 0, 0, 0, 0, time.UTC), Body: jumble(30) + " it boils and boils and then it stops " + jumble(5)})
		}
		thread.Comments[0].ID = source.Opening
		world.Threads = append(world.Threads, thread)
	}
	d := startedDesk(t, world)
	for _, thread := range world.Threads {
		if _, problems := newStory(d, thread.Name, ""); problems.Failed() {
			t.Fatal(problems)
		}
		pasteShown(d, thread.Name, "")
		pasteShown(d, thread.Name, "stops")
	}
	d.Fetch()
	for name, text := range buildDrafts(d) {
		if strings.Contains(name, "kettle-") {
			testkit.MustSay(t, text, "!<script>")
		}
	}
}

func TestDocsInAFolderAreNamedRelativeToTheSite(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{"site/vendor/docs", "manual"} {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	for docs, want := range map[string]string{"manual": "../manual", "site/vendor/docs": "./vendor/docs", "example/manual": "example/manual"} {
		d := drafter{options: NewStoryOptions{Options: refresh.Options{Site: "site"}, Docs: docs}}
		if got := d.docsRepository(); got != want {
			t.Errorf("%s: got %s, want %s", docs, got, want)
		}
	}
}
