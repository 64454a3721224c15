package gitrepo

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"letopis/internal/testkit/gittest"
)

// configure makes text the user's configuration of git.
func configure(t *testing.T, text string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "gitconfig")
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GIT_CONFIG_GLOBAL", file)
}

// wrapGit puts a shell script in git's place, and returns its path. In it, $GIT is the real git.
func wrapGit(t *testing.T, script string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the wrapper is a shell script")
	}
	git, _ := exec.LookPath("git")
	file := filepath.Join(t.TempDir(), "git")
	if err := os.WriteFile(file, fmt.Appendf(nil, "#!/bin/sh\nGIT=%q\n%s\n", git, script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Dir(file)+":"+os.Getenv("PATH"))
	return file
}

func TestBareRepositoriesWorkWhenTheyMustBeExplicit(t *testing.T) {
	h, cache, site := gittest.New(t), t.TempDir(), t.TempDir()
	head := h.Commit("One", gittest.Files{"a.md": "one"})
	h.Write()
	want, embedded := h.Hash(head), filepath.Join(site, "docs.git")
	for _, args := range [][]string{{"init"}, {"clone", "--bare", h.URL(), embedded}, {"add", "."}} {
		if out, err := exec.Command("git", append([]string{"-C", site}, args...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	configure(t, "[safe]\nbareRepository = explicit\n")
	if exec.Command("git", "-C", h.Dir, "rev-parse").Run() == nil {
		t.Skip("this git is older than safe.bareRepository")
	}

	named, err := Open(t.Context(), h.Dir)
	if err != nil {
		t.Fatal(err)
	}
	defer named.Close()
	for _, r := range []*Repo{named, mirror(t, cache, h.URL()), mirror(t, cache, h.URL())} {
		wantHead(t, r, want)
		files, _ := r.Files("HEAD")
		got := ""
		err := r.Blobs([]string{files["a.md"]}, 100, func(_ int, content []byte) { got = string(content) })
		if got != "one" {
			t.Errorf("%s: read %q, %v", r.git.dir, got, err)
		}
	}
	for _, dir := range []string{embedded, filepath.Join(embedded, "objects")} {
		_, err = Open(t.Context(), dir)
		wantProblem(t, err, "make a clone of it")
	}
}

func TestMirrorFetchesOnlyWhatIsAskedFor(t *testing.T) {
	h, cache := gittest.New(t), t.TempDir()
	root := h.Commit("Root", gittest.Files{"a.md": "root"})
	on := func(ref, message string) string {
		commit := h.On([]gittest.Commit{root}, message, gittest.Files{"a.md": message})
		h.Write()
		hash := h.Hash(commit)
		h.Git("update-ref", ref, hash)
		return hash
	}
	release, topic := on("refs/tags/v1.0", "Release"), on("refs/heads/topic", "Topic")
	other, pull := on("refs/heads/other", "Other"), on("refs/pull/7/head", "Pull")
	on("refs/heads/main", "Main")
	wantCommit := func(r *Repo, revision, want string) {
		t.Helper()
		got, err := r.Resolve(revision)
		if want == "" {
			wantProblem(t, err, "unknown revision")
		} else if got != want {
			t.Errorf("%s is %q (%v), want %s", revision, got, err, want)
		}
	}

	for range 2 { // a clone, then an update
		all, _ := mirror(t, cache, h.URL()).git.run(nil, "log", "--all", "--format=%s")
		if strings.Count(all, "\n") != 3 || !strings.Contains(all, "Release") {
			t.Errorf("the mirror has these commits:\n%s", all)
		}
	}
	r := mirror(t, cache, h.URL())
	for revision, want := range map[string]string{
		"v1.0": release, "topic": topic, "refs/heads/topic~1": h.Hash(root), other[:8]: other,
		"absent": "", "0123456": "", strings.Repeat("1", 40): "", "to*": "", "a b": "", "--all": "",
	} {
		wantCommit(r, revision, want)
	}
	heads, err := r.PullHeads([]int{7, 8, 7})
	if all, _ := r.git.run(nil, "rev-list", "--all"); !maps.Equal(heads, map[int]string{7: pull}) ||
		!strings.Contains(all, pull) {
		t.Errorf("the heads are %v, %v", heads, err)
	}
	wantCommit(r, "pull/7/head", pull)

	h.Git("update-ref", "-d", "refs/heads/topic")
	nested, moved := on("refs/heads/topic/next", "Nested"), on("refs/heads/main", "Main again")
	r = mirror(t, cache, h.URL())
	wantCommit(r, "topic", "")
	wantCommit(r, "topic/next", nested)
	wantCommit(r, "main", moved)
}

func TestGitBehindALauncherIsStopped(t *testing.T) {
	h := gittest.New(t)
	h.Commit("One", gittest.Files{"a.md": "one"})
	h.Write()
	head := h.Hash(1)
	// Like the launcher of Git for Windows, this leaves the real git running when it is killed.
	ended := wrapGit(t, `("$GIT" "$@"; touch "$0.ended"); exit`) + ".ended"
	for _, interrupted := range []bool{false, true} {
		ctx, interrupt := context.WithCancel(t.Context())
		p, err := newRunner(ctx, h.Dir).start("cat-file", "--batch-check")
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(p.in, head)
		if _, err := p.out.ReadString('\n'); err != nil {
			t.Fatal(err)
		}
		if interrupted {
			interrupt()
			_, _ = p.out.ReadString('\n')
		}
		p.stop()
		interrupt()
		if err := os.Remove(ended); err != nil {
			t.Errorf("interrupted: %v; git outlived its launcher: %v", interrupted, err)
		}
	}
}

func TestHintsNameTheCause(t *testing.T) {
	h := gittest.New(t)
	h.Commit("One", gittest.Files{"a.md": "one"})
	url := h.URL()
	for _, settings := range []string{"[core\n", "[core]\nabbrev = many\n", "[protocol]\nallow = never\n",
		"[fetch]\nprune = perhaps\n"} {
		configure(t, settings)
		_, err := Mirror(t.Context(), t.TempDir(), url, func(string) {})
		wantProblem(t, err, "correct that setting")
	}
	configure(t, "")

	git := newRunner(t.Context(), h.Dir)
	for said, damaged := range map[string]bool{"fatal: loose object 0a1b is corrupt": true, "fatal: something new": false} {
		if err := git.explain("log", os.ErrInvalid, said); strings.Contains(err.Error(), "fsck") != damaged {
			t.Errorf("%q gives %v", said, err)
		}
	}

	wrapGit(t, `case "$*" in version) echo git version 2.25.1;; *--end-of-options*) exit 1;;
		*" log "*) echo "fatal: something old" >&2; exit 128;; *) exec "$GIT" "$@";; esac`)
	r, err := Open(t.Context(), h.Dir)
	if err != nil {
		t.Fatal(err)
	}
	_, err = r.Resolve("HEAD")
	wantProblem(t, err, "git 2.25 is too old")
	_, err = r.git.run(nil, "log", "HEAD")
	wantProblem(t, err, "git 2.25 is too old")
}
