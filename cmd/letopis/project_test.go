package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"letopis/internal/testkit"
)

func succeed(t *testing.T, env []string, program string, args ...string) {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
}

// unfetchedCopy copies this repository's site as a fresh clone has it.
func unfetchedCopy(t *testing.T) string {
	t.Helper()
	root, dir := testkit.Root(t), t.TempDir()
	for name, text := range testkit.ReadTree(t, filepath.Join(root, "content")) {
		if name == "quotes.lock" || strings.HasPrefix(name, "archive/") && !strings.HasPrefix(name, "archive/sample/") {
			continue
		}
		name = filepath.Join(dir, "content", name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestTwoBuildsGiveTheSameBytes(t *testing.T) {
	t.Parallel()
	site, first, second := unfetchedCopy(t), t.TempDir(), t.TempDir()
	succeed(t, []string{"TZ=Pacific/Kiritimati", "GOMAXPROCS=1"}, "letopis", "build", "--site", site, "--out", first)
	succeed(t, []string{"TZ=America/Adak", "GOMAXPROCS=8"}, "letopis", "build", "--site", site, "--out", second)
	if a, b := testkit.ReadTree(t, first), testkit.ReadTree(t, second); !maps.Equal(a, b) {
		maps.DeleteFunc(a, func(name, text string) bool { return b[name] == text })
		for name := range a {
			t.Log(name)
		}
		t.Error("the two builds differ")
	}
}

var (
	quoteCard = regexp.MustCompile(`(?s)<figure class="exhibit quote.*?</figure>`)
	excerpt   = regexp.MustCompile(`(?s)<blockquote.*?</blockquote>`)
	notQuoted = regexp.MustCompile(`(?s)<details class="cut">.*?</details>|<small class="context">.*?</small>`)
)

func count(t *testing.T, text, part string, want int) {
	t.Helper()
	if got := strings.Count(strings.ReplaceAll(text, "\u00a0", " "), part); got < want || want == 0 && got > 0 {
		t.Errorf("%q occurs %d times, want %d", part, got, want)
	}
}

func TestTheFlagshipIsWholeBeforeItIsFetched(t *testing.T) {
	t.Parallel()
	site := unfetchedCopy(t)
	succeed(t, nil, "letopis", "build", "--site", site)
	out := testkit.ReadTree(t, filepath.Join(site, "public"))
	for _, lang := range []string{"ru", "en"} {
		count(t, out[lang+"/stories/safely/index.html"], `class="exhibit quote unchecked"`, 8)
		count(t, out[lang+"/stories/safely/index.html"], "standing ok", 0)
	}
	for _, part := range []string{"5 мая 2018", "через 2 года 2 месяца", `class="map`} {
		count(t, out["ru/stories/safely/index.html"], part, 1)
	}
}

func TestTheFlagshipIsVerifiedOnceFetched(t *testing.T) {
	t.Parallel()
	upstream, site := testkit.Shared(t, "upstream/with-upstream"), unfetchedCopy(t)
	succeed(t, nil, upstream, "letopis", "fetch", "--site", site)
	succeed(t, nil, "letopis", "build", "--strict", "--site", site)
	out := testkit.ReadTree(t, filepath.Join(site, "public"))
	for _, lang := range []string{"ru", "en"} {
		text := out[lang+"/stories/safely/index.html"]
		count(t, text, "unchecked", 0)
		cards := quoteCard.FindAllString(text, -1)
		if len(cards) < 8 {
			t.Errorf("%s: %d quotes", lang, len(cards))
		}
		for _, card := range cards {
			count(t, card, "standing ok", 1)
			count(t, card, "<blockquote", 1)
			count(t, notQuoted.ReplaceAllString(excerpt.FindString(card), ""), "not on record", 0)
		}
		for _, part := range []string{
			"referring to attributes", "v0.12.0", "can safely reference", "v0.13.0", "you cannot",
			"hashicorp/terraform → hashicorp/web-unified-docs", "during the planning phase",
		} {
			count(t, regexp.MustCompile(`<[^>]*>`).ReplaceAllString(text, ""), part, 1)
		}
	}
}
