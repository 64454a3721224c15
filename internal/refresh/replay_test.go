package refresh_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"

	"letopis/fetch"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/refresh"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/text/document"
)

// The tests of this file run against recorded threads, which are other
// people's words: whatever they quote, they pick at run time.

// replay points the desk at a new server of the recorded threads.
func replay(d *desk.Desk, args ...string) {
	server := exec.Command(testkit.Program(d.T, "python3"), append([]string{testkit.Shared(d.T, "github/replay")}, args...)...)
	output, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		d.T.Fatal(err)
	}
	d.T.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	address, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		d.T.Fatal("the server gave no address:", err)
	}
	d.Options.GitHub.APIURL = strings.TrimSpace(address)
}

func replayDesk(t *testing.T, threads []string, args ...string) *desk.Desk {
	d := &desk.Desk{T: t, Options: refresh.Options{Site: t.TempDir(), Today: time.Date(2026, 2, 1, 0, 0, 0, 0, time.UTC),
		GitHub: &fetch.Settings{Token: "token-for-tests-only", CacheDir: t.TempDir(), Patience: fetch.Patience{Stall: 5 * time.Second}}}}
	text := "---\ntitle: Recorded\nkind: story\n---\n## One\n"
	for _, thread := range threads {
		text += "\n::: event " + thread + " opened\n:::\n"
	}
	d.Write("content/recorded.md", text)
	replay(d, args...)
	return d
}

func TestReplayFaults(t *testing.T) {
	t.Parallel()
	threads := []string{"bitcoin/bips#1408", "bitcoin-core/gui#240"}
	clean := replayDesk(t, threads)
	clean.Fetch()
	want := clean.Archive()

	for _, fault := range []string{"primary:9", "primary429:9", "secondary:9", "secondary429:9", "502:9", "truncate:9", "stall:9",
		"allowlist:bitcoin/bips", "retired:2022-11-28", "retired:2026-03-10"} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			d, waits := replayDesk(t, threads, "--fault", fault), 0
			d.Options.Notice = func(string) { waits++ }
			d.Fetch()
			if !cmp.Equal(want, d.Archive()) || waits == 0 && !strings.HasPrefix(fault, "retired") {
				t.Errorf("after %d waits the archive is not that of a clean run", waits)
			}
		})
	}
	for fault, old := range map[string]string{"rename:old/name=bitcoin-core/gui": "old/name#240", "transfer:a/b/1=bitcoin-core/gui/240": "a/b#1"} {
		d := replayDesk(t, []string{old}, "--fault", fault)
		testkit.MustSay(t, d.Fetch(), "now lives at bitcoin-core/gui#240")
		if d.Archive()["threads/"+strings.Replace(old, "#", "/", 1)+".json"] != want["threads/bitcoin-core/gui/240.json"] {
			t.Errorf("%s: the thread is not that of a clean run", fault)
		}
	}

	replay(clean, "--fault", "gone:bitcoin-core/gui/240")
	_, problems := clean.Try()
	testkit.MustSay(t, fmt.Sprint(problems), "content/recorded.md:10:", "bitcoin-core/gui#240", "(410)")
	got := clean.Archive()
	got["threads/bitcoin-core/gui/240.json"] = strings.Replace(got["threads/bitcoin-core/gui/240.json"], `  "gone": "2026-02-01T00:00:00Z",`+"\n", "", 1)
	if !cmp.Equal(want, got) {
		t.Error("a deletion did more to the archive than to note it")
	}
}

// A listing and a fetch take different routes to the same words.
func TestAListingAgreesWithTheArchive(t *testing.T) {
	t.Parallel()
	d := replayDesk(t, []string{"bitcoin/bips#1408", "bitcoin/bips#245", "bitcoin/bips#432"}, "--fault", "depth:100")
	d.Fetch()
	github, _ := fetch.NewGitHub(*d.Options.GitHub)
	listed, err := github.List(t.Context(), "bitcoin/bips", nil)
	if err != nil {
		t.Fatal(err)
	}
	said := func(thread *archive.Thread) []string {
		lines := []string{thread.Title, string(thread.State)}
		for _, c := range thread.Comments {
			if c.Verdict == "" {
				lines = append(lines, fmt.Sprint(c.ID, c.URL, c.Author, c.Created, c.Body))
			}
		}
		return lines
	}
	for _, number := range []int{1408, 245, 432} {
		stored, _ := archive.Open(d.Files()).Thread(source.Thread{Owner: "bitcoin", Repo: "bips", Number: number})
		thread, err := listed.Thread(number)
		if err != nil || !cmp.Equal(said(stored), said(&thread.Thread)) {
			t.Errorf("#%d differs (%v)", number, err)
		}
	}
}

var plainWords = regexp.MustCompile(`(?:^| )((?:\p{L}+ ){5}\p{L}+)(?: |$)`)

// ownWords picks six words that a comment says once, or none.
func ownWords(c archive.Comment) string {
	text := document.ParseComment(c.Body, c.URL)
	for _, p := range text.Paragraphs() {
		m := plainWords.FindStringSubmatch(p.Text)
		if m != nil && !p.Quoted && strings.Count(strings.ToLower(text.PlainText()), strings.ToLower(m[1])) == 1 {
			return m[1]
		}
	}
	return ""
}

func TestEveryRecordedThreadCanBeQuoted(t *testing.T) {
	t.Parallel()
	threads := []string{"bitcoin/bips#1408", "bitcoin/bips#1043", "bitcoin/bips#130", "bitcoin/bips#245", "bitcoin/bips#432",
		"bitcoin-core/secp256k1#1013", "bitcoin-core/secp256k1#1064", "bitcoin-core/gui#240"}
	d := replayDesk(t, threads)
	d.Fetch()

	picked, kinds := map[string][]string{}, map[string]int{}
	for i, name := range threads {
		ref, _ := source.ParseThread(name)
		thread, _ := archive.Open(os.DirFS(d.Options.Site)).Thread(ref.Thread)
		text, route := "---\ntitle: Quotes\nkind: story\n---\n## One\n", fmt.Sprintf("ru/thread%d/index.html", i)
		for _, c := range thread.Comments {
			if words := ownWords(c); len(document.ParseComment(c.Body, c.URL).Suggestions) > 0 {
				text += fmt.Sprintf("\n::: quote %s\n:::\n", c.URL)
				kinds["suggestion"]++
			} else if words != "" {
				text += fmt.Sprintf("\n::: quote %s#%s cut=ok\n> %s\n:::\n", name, c.ID, words)
				picked[route] = append(picked[route], words)
				kinds[strings.TrimRight(c.ID, "-0123456789")]++
			}
		}
		if len(picked[route]) == 0 {
			t.Errorf("%s has nothing to quote", name)
		}
		d.Write(fmt.Sprintf("content/thread%d.md", i), text)
	}
	testkit.MustSay(t, d.Fetch(), "!To look at")
	files, warnings := d.Build()
	if len(warnings) > 0 || len(kinds) != 5 {
		t.Errorf("quoted %v, with the warnings %v", kinds, warnings)
	}
	for route, all := range picked {
		var shown strings.Builder
		for node := range parsedHTML(t, route, files[route]).Descendants() {
			if node.Type == html.TextNode {
				shown.WriteString(node.Data)
			}
		}
		testkit.MustSay(t, strings.Join(strings.Fields(shown.String()), " "), all...)
	}
	t.Log(kinds)
}
