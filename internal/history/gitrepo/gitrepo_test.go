package gitrepo

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"letopis/internal/diag"
	"letopis/internal/testkit/gittest"
)

func wantProblem(t *testing.T, err error, want string) {
	t.Helper()
	if p, ok := errors.AsType[diag.Problem](err); !ok || p.Hint == "" || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v\nwant a hint and %q", err, want)
	}
}

func mirror(t *testing.T, cache, url string) *Repo {
	t.Helper()
	dir, err := Mirror(t.Context(), cache, url, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	r, err := OpenMirror(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return r
}

func wantHead(t *testing.T, r *Repo, want string) {
	t.Helper()
	if got, err := r.Resolve("HEAD"); got != want {
		t.Errorf("HEAD is %s (%v), want %s", got, err, want)
	}
}

func TestLocate(t *testing.T) {
	base := t.TempDir()
	if err := os.MkdirAll(filepath.Join(base, "vendor", "docs"), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]Location{
		"example/kettle.js":             {URL: "https://forge.example/example/kettle.js", Short: true},
		"vendor/docs":                   {Dir: filepath.Join(base, "vendor", "docs")},
		"https://example.org/a/b.git/":  {URL: "https://example.org/a/b.git"},
		"git@example.org:a/b.git":       {URL: "git@example.org:a/b.git"},
		"ssh://git@example.org:22/a/b":  {URL: "ssh://git@example.org:22/a/b"},
		"https://secret@example.org/a":  {},
		"ssh://me:secret@example.org/a": {},
		"https://example.org/a?secret":  {},
		"https://me:secret@exa mple/a":  {},
		"me:secret@example.org:a/b":     {},
		"--upload-pack=x":               {},
		"ssh://-oOption/a":              {},
		"ext::helper":                   {},
		"../absent":                     {},
		"":                              {},
	} {
		got, err := Locate(name, base, "https://forge.example")
		leaks := strings.Contains(fmt.Sprint(err), "secret@") || strings.Contains(fmt.Sprint(err), "?secret")
		if got != want || (err == nil) == (want == Location{}) || leaks {
			t.Errorf("Locate(%q) = %+v, %v; want %+v", name, got, err, want)
		}
	}
}

func TestMirrorFollowsItsRemote(t *testing.T) {
	h, cache := gittest.New(t), t.TempDir()
	h.Commit("One", gittest.Files{"a.md": "one"})
	dropped := h.Commit("Two", gittest.Files{"a.md": "two"})
	h.Tag("v1.0")
	dir := mirror(t, cache, h.URL()).git.dir
	witness := filepath.Join(dir, "witness")
	// A process that is killed in the middle of an update leaves this behind.
	for _, path := range []string{witness, filepath.Join(dir, "HEAD.lock"), filepath.Join(dir, "refs", "heads", "main.lock")} {
		if err := os.WriteFile(path, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}

	forced := h.On([]gittest.Commit{1}, "Two again", gittest.Files{"a.md": "three"})
	h.Git("tag", "--delete", "v1.0")
	r := mirror(t, cache, h.URL())
	wantHead(t, r, h.Hash(forced))
	if _, err := r.Resolve("v1.0"); err == nil {
		t.Error("a deleted tag is still there")
	}

	h.Git("branch", "trunk", h.Hash(dropped))
	h.Git("symbolic-ref", "HEAD", "refs/heads/trunk")
	h.Git("branch", "-D", "main")
	wantHead(t, mirror(t, cache, h.URL()), h.Hash(dropped))
	if _, err := os.Stat(witness); err != nil {
		t.Errorf("the clone was made again: %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, "objects", "info", "commit-graphs")); err != nil {
		t.Errorf("the clone has no commit-graph: %v", err)
	}
}

func TestMirrorReplacesABrokenClone(t *testing.T) {
	h, cache := gittest.New(t), t.TempDir()
	head := h.Commit("One", gittest.Files{"a.md": "one"})
	dir := mirror(t, cache, h.URL()).git.dir
	if err := errors.Join(os.RemoveAll(filepath.Join(dir, "objects")), os.Mkdir(dir+unfinished+"1", 0o755)); err != nil {
		t.Fatal(err)
	}
	wantHead(t, mirror(t, cache, h.URL()), h.Hash(head))
	if _, err := os.Stat(dir + unfinished + "1"); err == nil {
		t.Error("a killed clone's folder is still there")
	}
}

func TestMirrorsTakeTurns(t *testing.T) {
	h, cache := gittest.New(t), t.TempDir()
	h.Commit("One", gittest.Files{"a.md": "one"})
	url, steps := h.URL(), make(chan string, 100)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			if _, err := Mirror(t.Context(), cache, url, func(step string) { steps <- step }); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	close(steps)
	clones := 0
	for step := range steps {
		clones += strings.Count(step, "cloning")
	}
	if clones != 1 {
		t.Errorf("cloned %d times", clones)
	}
}

func TestBlobsComeInOneBatch(t *testing.T) {
	h, files := gittest.New(t), gittest.Files{}
	for i := range 50 {
		files[fmt.Sprint(i, ".md")] = fmt.Sprint("page ", i)
	}
	h.Commit("Pages", files)
	r := mirror(t, t.TempDir(), h.URL())
	packs := func() int {
		names, _ := filepath.Glob(filepath.Join(r.git.dir, "objects", "pack", "*.pack"))
		return len(names)
	}
	tree, err := r.Files("HEAD")
	if err != nil {
		t.Fatal(err)
	}
	paths, before := slices.Sorted(maps.Keys(tree))[:30], packs()
	var blobs []string
	for _, path := range paths {
		blobs = append(blobs, tree[path])
	}
	err = r.Blobs(blobs, 100, func(i int, content []byte) {
		if string(content) != files[paths[i]] {
			t.Errorf("%s holds %q", paths[i], content)
		}
	})
	r.present = map[string]bool{}
	missing, _ := r.Missing(slices.Collect(maps.Values(tree)))
	if err != nil || packs() != before+1 || len(missing) != 20 {
		t.Errorf("%d downloads left %d blobs missing (%v); want 1 and 20", packs()-before, len(missing), err)
	}
}

func TestGitNeverAsksForAPassword(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the prompt is a shell script")
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("WWW-Authenticate", `Basic realm="private"`)
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer server.Close()
	askpass := filepath.Join(t.TempDir(), "askpass")
	if err := os.WriteFile(askpass, []byte("#!/bin/sh\ntouch \"$0.asked\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GIT_ASKPASS", askpass)
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("no_proxy", "*")
	_, err := Mirror(t.Context(), t.TempDir(), server.URL+"/private", func(string) {})
	wantProblem(t, err, "if it is private")
	if _, err := os.Stat(askpass + ".asked"); err == nil {
		t.Error("git asked")
	}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	h, dir := gittest.New(t), t.TempDir()
	empty, err := Open(t.Context(), h.Write())
	if err != nil {
		t.Fatal(err)
	}
	_, err = empty.Resolve("HEAD")
	wantProblem(t, err, "no commits")

	t.Setenv("GIT_DIR", h.Dir) // as in a hook
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(dir))
	_, err = Open(t.Context(), dir)
	wantProblem(t, err, "give the folder of a git clone")

	h.Commit("One", nil)
	h.Commit("Two", nil)
	_, err = Open(t.Context(), gittest.Clone(t, h.URL(), "--bare", "--depth=1"))
	wantProblem(t, err, "git fetch --unshallow")

	t.Setenv("PATH", "")
	_, err = Open(t.Context(), h.Dir)
	wantProblem(t, err, "git is not installed")
}

func TestErrorsHoldNoCredentials(t *testing.T) {
	err := newRunner(t.Context(), ".").explain("fetch", errors.New("exit status 128"),
		"fatal: unable to access 'https://me:secret@example.org/a/'")
	wantProblem(t, err, "'https://example.org/a/'")
}
