package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"letopis/fetch"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/testkit"
	"letopis/internal/testkit/fakehub"
	"letopis/internal/testkit/gittest"
)

func TestReadThreadsSaysWhatIsMissing(t *testing.T) {
	const text = "A failed request is usually retried three times, with a pause that doubles after every attempt."
	day := time.Date(2023, 1, 1, 0, 0, 0, 0, time.UTC)
	fakehub.NewForge(t, fakehub.Repo{Name: "example/kettle", Commits: []fakehub.Commit{
		{Author: "Writer", Date: day, Message: "Start", Files: map[string]string{"retries.md": text}},
	}})
	hub := fakehub.New(t, fakehub.World{Threads: []*fakehub.Thread{{
		Name: "example/kettle#48", Title: "Usually?", State: archive.StateOpen, Comments: []fakehub.Comment{
			{ID: source.Opening, Author: "asker", Created: day.AddDate(0, 1, 0), Body: "> " + text + "\n\nMine is not."},
			{ID: "issuecomment-7", Author: "other", Created: day.AddDate(0, 2, 0), Body: "> " + text + "\n\nNor is mine."},
		},
	}}})
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	settings := fetch.Settings{APIURL: hub.URL, ServerURL: fakehub.Web, CacheDir: t.TempDir()}
	local := gittest.New(t)
	local.Commit("Start", gittest.Files{"retries.md": text})
	erased := []archive.Comment{{
		ID: "issuecomment-7", URL: fakehub.Web + "example/kettle/issues/48#issuecomment-7", Created: day.AddDate(0, 2, 0), Erased: true,
	}}

	// The steps share one cache.
	for _, step := range []struct {
		name, repo, threads, token string
		erased                     []archive.Comment
		said, told                 string
		asks                       bool
	}{
		{name: "no token", repo: "example/kettle", told: "there is no token, so this is only what git tells"},
		{name: "off GitHub", repo: local.Write(), token: "t", told: "the repository is not on forge.example"},
		{name: "none wanted", repo: "example/kettle", threads: source.NoThreads, token: "t"},
		{name: "first listing", repo: "example/kettle", token: "t", said: "[Mine is not. Nor is mine.]", told: "takes about", asks: true},
		{name: "named", repo: local.Dir, threads: "example/kettle", token: "t", said: "[Mine is not. Nor is mine.]", asks: true},
		{name: "from the cache", repo: "example/kettle", erased: erased, said: "[Mine is not.]", told: "as they were when last listed"},
	} {
		hub.Break(nil)
		var told []string
		settings.Token = step.token
		o := ThreadsOptions{Threads: step.threads, GitHub: &settings, Erased: step.erased}
		o.Repo, o.Notice = step.repo, func(notice string) { told = append(told, notice) }
		d, err := ReadThreads(t.Context(), o)
		if err != nil {
			t.Fatalf("%s: %v", step.name, err)
		}
		var said []string
		for _, m := range d.Mentions[d.Manual.Pages[0].Paragraphs[0].ID] {
			said = append(said, m.Said)
		}
		if got := fmt.Sprint(said); got != step.said && (said != nil || step.said != "") {
			t.Errorf("%s: the threads say %s, want %s", step.name, got, step.said)
		}
		for _, warning := range d.Warnings {
			told = append(told, warning.Message)
		}
		if testkit.MustSay(t, strings.Join(told, "\n"), step.told); step.told == "" && told != nil {
			t.Errorf("%s: told %q, want nothing", step.name, told)
		}
		if asked := len(hub.Requests()); (asked > 0) != step.asks {
			t.Errorf("%s: made %d requests", step.name, asked)
		}
	}
}
