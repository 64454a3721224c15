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
	"letopis/internal/page"
	"letopis/internal/testkit"
	"letopis/internal/testkit/fakehub"
)

// startedDesk is a new site, for which the forge stands in for GitHub's git too.
func startedDesk(t *testing.T, world fakehub.World) *desk {
	d := newDesk(t, world)
	t.Setenv("GIT_CONFIG_VALUE_0", "https://github.com/")
	if _, problems := Init(d.options.Site); problems != nil {
		t.Fatal(problems)
	}
	return d
}

func (d *desk) draft(thread, docs string) (Drafted, diag.List) {
	return NewStory(d.t.Context(), NewStoryOptions{FetchOptions: d.options, Thread: thread, Docs: docs})
}

// buildDrafts must pass under --strict --drafts, and returns the site's files.
func (d *desk) buildDrafts() map[string]string {
	d.t.Helper()
	options := BuildOptions{Site: d.options.Site, Strict: true}
	options.Drafts = true
	built, problems := Build(options)
	if len(problems) > 0 {
		d.t.Fatal(problems)
	}
	return filesUnder(d.t, built.Out)
}

func TestInitCopiesTheWholeSampleAndNothingElseFetched(t *testing.T) {
	d := startedDesk(t, fakehub.World{})
	want := map[string]string{}
	for name, text := range filesUnder(t, filepath.Join(testkit.Root(t), archive.Dir, "sample")) {
		want["sample/"+name] = text
	}
	if diff := cmp.Diff(want, d.archive()); diff != "" {
		t.Errorf("embed.go must name each file of the sample's archive:\n%s", diff)
	}
	if d.buildDrafts()["ru/stories/usually/index.html"] == "" {
		t.Error("the sample story is not built")
	}
}

func TestEveryExampleBuilds(t *testing.T) {
	d := startedDesk(t, fakehub.World{})
	kinds := slices.DeleteFunc(slices.Clone(page.Kinds), func(k page.Kind) bool { return k == page.Story })
	for _, kind := range kinds {
		if _, problems := NewExample(d.options.Site, kind, "план: шаг №1"); problems != nil {
			t.Fatal(problems)
		}
	}
	site := d.buildDrafts()
	for _, kind := range kinds {
		for _, lang := range []string{"ru", "en"} {
			mustSay(t, site[fmt.Sprintf("%s/%ss/план-шаг-1/index.html", lang, kind)], "План: шаг", "!<!--")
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
	if _, problems := d.draft("https://github.com/example/kettle/issues/7#issuecomment-2", ""); problems != nil {
		t.Fatal(problems)
	}
	files := filesUnder(t, filepath.Join(d.options.Site, "content", "stories"))
	ru, en := files["kettle-7.ru.md"], files["kettle-7.en.md"]
	want := []string{"The paragraph appears", "How it began", "The heart of it", "The thread is closed", "The thread is reopened",
		`Kettle \*Maintainer\* answers`, "Before the pause", "1 year 2 months later", "Wording 2", "The thread is closed", "Every wording", "Related threads"}
	if diff := cmp.Diff(want, chaptersOf(en)); diff != "" || len(chaptersOf(ru)) != len(want) {
		t.Errorf("chapters:\n%s\nin Russian: %q", diff, chaptersOf(ru))
	}
	mustSay(t, en, "path: docs/retries.md", "!ISSUE_TEMPLATE", "example/kettle#7: closed", "!triage",
		"issuecomment-3 @maintainer on=2021-03-02\n> Only idempotent requests", "> The manual now says so.", "closed nth=2",
		"> Есть новости?\n\n<!-- Your translation", "kettle/issues/5), mentioned here on 2 March 2021", "manual/issues/2), which linked here")
	mustSay(t, ru, "## Спустя 1 год 2 месяца", "> Есть новости?\n:::", "> Mine does the same.\n\n<!-- Здесь будет ваш перевод")
	mustSay(t, d.buildDrafts()["en/stories/kettle-7/index.html"], "&lt;b&gt;when&lt;/b&gt;? # {{x}}", "!Your translation", "!This is a draft. Readers")

	before := d.archive()
	mustSay(t, d.fetch(), "nothing changed", "!pinned")
	if diff := cmp.Diff(before, d.archive()); diff != "" {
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
		if drafted, problems := startedDesk(t, world).draft("example/kettle#7", ""); problems != nil || len(drafted.Paragraphs) != 1 {
			t.Errorf("%q is not found: %v", quotation, problems)
		}
	}
}

func TestNewStoryAndTheDocumentation(t *testing.T) {
	world := fakehub.Load(t, "testdata/draft.yaml")
	world.Repos[0].Name = "example/manual"
	d := startedDesk(t, world)
	if drafted, problems := d.draft("example/kettle#7", "example/absent"); !problems.Failed() || drafted.Created != nil {
		t.Errorf("a draft without the named documentation is in the way of the next try: %v", problems)
	}
	if drafted, problems := d.draft("example/kettle#7", "example/manual"); problems != nil || drafted.Paragraphs[0].Repo != "example/manual" {
		t.Errorf("--docs: %v", problems)
	}

	d = startedDesk(t, world)
	drafted, problems := d.draft("example/kettle#7", "")
	mustSay(t, fmt.Sprint(problems), "warning: the documentation in example/kettle was not searched", "--docs")
	if d.buildDrafts(); len(drafted.Created) != 2 {
		t.Errorf("created %q", drafted.Created)
	}
}

func TestNewStoryOverwritesNothing(t *testing.T) {
	d := startedDesk(t, fakehub.Load(t, "testdata/draft.yaml"))
	d.write("content/stories/kettle-7.en.md", "Mine.")
	before := filesUnder(t, d.options.Site)
	_, problems := d.draft("example/kettle#7", "")
	mustSay(t, fmt.Sprint(problems), "content/stories/kettle-7.en.md", "already exists")
	if !cmp.Equal(before, filesUnder(t, d.options.Site)) || len(d.hub.Requests()) > 0 {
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
		thread.Comments[0].ID = archive.Opening
		world.Threads = append(world.Threads, thread)
	}
	d := startedDesk(t, world)
	for _, thread := range world.Threads {
		if _, problems := d.draft(thread.Name, ""); problems.Failed() {
			t.Fatal(problems)
		}
	}
	for name, text := range d.buildDrafts() {
		if strings.Contains(name, "kettle-") {
			mustSay(t, text, "!<script>")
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
		d := drafter{options: NewStoryOptions{FetchOptions: FetchOptions{Site: "site"}, Docs: docs}}
		if got := d.docsRepository(); got != want {
			t.Errorf("%s: got %s, want %s", docs, got, want)
		}
	}
}
