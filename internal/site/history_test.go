package site

import (
	"fmt"
	"os"
	"strings"
	"testing"

	st "letopis/internal/testkit/storytest"
)

// historyOf returns a site whose one page has the history of a paragraph with so many wordings.
func historyOf(t *testing.T, wordings int, prose string) string {
	var revisions []string
	for i := range wordings {
		day := st.When("2020-01-01").AddDate(0, 0, i).Format("2006-01-02")
		revisions = append(revisions, fmt.Sprintf("%s>%[1]s reworded A request is retried %d times, and no more.", day, i))
	}
	dir := st.New(t).Home(st.OldHome, revisions...).Dir()
	page := "---\ntitle: T\ndate: 2025-01-01\n" + st.OneHome + "\n---\n" + prose + "\n\n" + st.Cards("history p")
	if err := os.CopyFS(dir, texts{"content/s.ru.md": page}.fs()); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestHistoryGrowsInLineWithItsWordings(t *testing.T) {
	few, many := rendered(t, os.DirFS(historyOf(t, 30, "")), Options{}), rendered(t, os.DirFS(historyOf(t, 300, "")), Options{})
	for _, name := range []string{"ru/s/index.html", "ru/feed.xml"} {
		if small, large := len(few[name]), len(many[name]); small == 0 || large > 11*small {
			t.Errorf("%s has %d bytes with 30 wordings, and %d with 300", name, small, large)
		}
	}
	many.lacks(t, "ru/feed.xml", "data-")
}

func TestLinkToAComparison(t *testing.T) {
	for fragment, opens := range map[string]bool{"1-3": true, "3-1.sides": true, "2.clean": true, "1-4": false, "1-3.both": false} {
		_, problems := new(Builder).Plan(os.DirFS(historyOf(t, 3, "[See](#p-history."+fragment+").")), Options{})
		if (len(problems) == 0) != opens {
			t.Errorf("%s: %v", fragment, problems)
		}
	}
}

// Each of these files is a site's own copy from the release in which the build drew every comparison.
func TestOverriddenStoryFilesKeepWorking(t *testing.T) {
	for _, name := range []string{"directives/history.html", "js/history.js", "partials/story-card.html"} {
		text, err := os.ReadFile("testdata/story-overrides/templates/" + name + ".txt")
		dir := sampleStory(t, true)
		if err == nil {
			err = os.CopyFS(dir, texts{"templates/" + name: string(text)}.fs())
		}
		if err != nil {
			t.Fatal(err)
		}
		out := rendered(t, os.DirFS(dir), Options{})
		if got := strings.Contains(out["ru/usually/index.html"], `data-comparisons="{&#34;1-2&#34;:[`); got != strings.Contains(name, "history") {
			t.Errorf("with its own %s, the page has the comparisons: %t", name, got)
		}
		out.lacks(t, "ru/feed.xml", "data-comparisons")
	}
}
