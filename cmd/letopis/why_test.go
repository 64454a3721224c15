package main

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"letopis/internal/app"
	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/scout"
	"letopis/internal/testkit/fakehub"
)

// TestScriptsWithThreads runs the sessions in testdata/threads, against a GitHub that serves
// the threads of each one's world.yaml.
func TestScriptsWithThreads(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "threads"), RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("GITHUB_API_URL", fakehub.New(t, fakehub.Load(t, filepath.Join(env.WorkDir, "world.yaml"))).URL)
			env.Setenv("GITHUB_SERVER_URL", fakehub.Web)
			env.Setenv("GIT_ALLOW_PROTOCOL", "file")
			for _, cache := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
				env.Setenv(cache, filepath.Join(env.WorkDir, "cache"))
			}
			return nil
		},
	})
}

func TestLifeShowsWhatWasTried(t *testing.T) {
	opened := time.Date(2022, 3, 1, 9, 0, 0, 0, time.UTC)
	thread := &discussion.Thread{
		Number: 7, Title: "Promise\x1b[2J more", Pull: true, State: archive.StateClosed, Opened: opened, Closed: opened.AddDate(0, 1, 0),
	}
	tried := scout.Event{
		At: opened, Thread: thread, Before: "It is usually retried.", Attempt: &discussion.Attempt{Text: "It is always retried."},
	}
	got := style{}.life(app.Paragraph{Why: app.Why{Life: []scout.Event{tried}}})
	want := "2022-03-01  tried     #7 " + style{}.paint(plain, thread.Title) + `
  pull request by ghost, closed unmerged on 2022-04-01

    It is [-usually-]{+always+} retried.
`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestShellWord(t *testing.T) {
	for text, want := range map[string]string{
		"docs/повторы.md:3": "docs/повторы.md:3",
		"it's $(here).md:3": `'it'\''s $(here).md:3'`,
		"--site=x.md:3":     "./--site=x.md:3",
	} {
		if got := shellWord(text); got != want {
			t.Errorf("%s is written %s, want %s", text, got, want)
		}
	}
}
