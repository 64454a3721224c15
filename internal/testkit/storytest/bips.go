package storytest

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/testkit"
)

// A recordedPost is anything with words in a recorded thread.
type recordedPost struct {
	Body    string
	URL     string    `json:"html_url"`
	Created time.Time `json:"created_at"`
	User    struct{ Login string }
	Path    string
	Hunk    string `json:"diff_hunk"`
}

// Bips returns so many pull requests of ../shared/bips, always the same random ones,
// with those of their comments that have words.
func Bips(t testing.TB, count int) []archive.Thread {
	t.Helper()
	dir := t.TempDir()
	unpack := exec.Command(testkit.Program(t, "tar"), "-xJf", testkit.Shared(t, "bips/threads.tar.xz"), "-C", dir)
	if output, err := unpack.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	files, err := filepath.Glob(filepath.Join(dir, "*", "*", "*.json"))
	if err != nil || len(files) < count {
		t.Fatalf("%d threads: %v", len(files), err)
	}
	var threads []archive.Thread
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(len(files))[:count] {
		threads = append(threads, recordedThread(t, files[i]))
	}
	return threads
}

func recordedThread(t testing.TB, file string) archive.Thread {
	t.Helper()
	var recorded struct {
		Issue             recordedPost
		Comments, Reviews []recordedPost
		ReviewComments    []recordedPost `json:"review_comments"`
	}
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &recorded)
	}
	if err != nil {
		t.Fatal(err)
	}
	thread := archive.Thread{State: archive.StateOpen, URL: recorded.Issue.URL}
	posts := slices.Concat([]recordedPost{recorded.Issue}, recorded.Comments, recorded.Reviews, recorded.ReviewComments)
	for i, post := range posts {
		_, id, _ := strings.Cut(post.URL, "#")
		c := archive.Comment{
			ID: cmp.Or(id, source.Opening), URL: post.URL, Author: post.User.Login, Body: post.Body,
			Created: cmp.Or(post.Created, recorded.Issue.Created),
		}
		if post.Path != "" {
			c.Diff = &archive.Diff{Path: post.Path, Hunk: post.Hunk, Lines: 1}
		}
		if i == 0 || strings.TrimSpace(c.Body) != "" {
			thread.Comments = append(thread.Comments, c)
		}
	}
	return thread
}
