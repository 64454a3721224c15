// Package gittest makes up git histories for tests.
package gittest

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// Files maps paths to contents. A content of Gone deletes the file; one that
// starts with Link or Submodule makes that instead of a file.
type Files map[string]string

// The contents that are not a file's.
const (
	Gone      = "\x00gone"
	Link      = "\x00link "
	Submodule = "\x00submodule"
)

// A Commit is the number of a commit in its History, from 1.
type Commit int

// A History collects commits, which Write puts in a repository in one go.
type History struct {
	// Dir is the bare repository. It serves partial clones.
	Dir string
	// Author and Email say who the next commits are by.
	Author, Email string
	// Date, if set, is when they are made. Otherwise commits are a day apart,
	// from 2 January 2020.
	Date time.Time

	t      testing.TB
	script strings.Builder
	head   Commit
	hashes []string
}

// New starts an empty history.
func New(t testing.TB) *History { return At(t, t.TempDir()) }

// At starts an empty history in the given folder. If that holds a repository,
// Write replaces its main branch, as a forced push would.
func At(t testing.TB, dir string) *History {
	h := &History{Dir: dir, Author: "Writer", Email: "writer@example.org", t: t}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	h.Git("init", "--quiet", "--bare", "--template=", "--initial-branch=main", "--object-format=sha1")
	config, err := os.OpenFile(filepath.Join(h.Dir, "config"), os.O_APPEND|os.O_WRONLY, 0)
	if err == nil {
		defer config.Close()
		_, err = config.WriteString("[uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true\n")
	}
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// Commit adds a commit on top of the latest one.
func (h *History) Commit(message string, files Files) Commit {
	if h.head == 0 {
		return h.On(nil, message, files)
	}
	return h.On([]Commit{h.head}, message, files)
}

// On adds a commit with the given parents; files are its changes to the first.
// The latest commit is the head of main.
func (h *History) On(parents []Commit, message string, files Files) Commit {
	h.head++
	date := h.Date
	if date.IsZero() {
		date = time.Date(2020, 1, 1+int(h.head), 3, 0, 0, 0, time.FixedZone("", 3*60*60))
	}
	who := fmt.Sprintf("%s <%s> %d %s", h.Author, h.Email, date.Unix(), date.Format("-0700"))
	fmt.Fprintf(&h.script, "reset refs/heads/main\ncommit refs/heads/main\nmark :%d\n", h.head)
	fmt.Fprintf(&h.script, "author %s\ncommitter %s\ndata %d\n%s\n", who, who, len(message), message)
	verb := "from"
	for _, parent := range parents {
		fmt.Fprintf(&h.script, "%s :%d\n", verb, parent)
		verb = "merge"
	}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		quoted := `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(path) + `"`
		mode := "100644"
		content, link := strings.CutPrefix(files[path], Link)
		if link {
			mode = "120000"
		}
		switch content {
		case Gone:
			fmt.Fprintf(&h.script, "D %s\n", quoted)
		case Submodule:
			fmt.Fprintf(&h.script, "M 160000 %s %s\n", strings.Repeat("1", 40), quoted)
		default:
			fmt.Fprintf(&h.script, "M %s inline %s\ndata %d\n%s\n", mode, quoted, len(content), content)
		}
	}
	return h.head
}

// Tag tags the latest commit.
func (h *History) Tag(name string) {
	fmt.Fprintf(&h.script, "reset refs/tags/%s\nfrom :%d\n", name, h.head)
}

// Write puts the commits so far in the repository, and returns its folder.
func (h *History) Write() string {
	h.t.Helper()
	for c := len(h.hashes) + 1; c <= int(h.head); c++ {
		fmt.Fprintf(&h.script, "get-mark :%d\n", c)
	}
	marks := filepath.Join(h.Dir, "marks")
	out := h.run(h.script.String(), "-c", "fastimport.unpackLimit=0", "fast-import", "--quiet", "--force",
		"--import-marks-if-exists="+marks, "--export-marks="+marks)
	h.hashes = append(h.hashes, strings.Fields(out)...)
	h.script.Reset()
	return h.Dir
}

// URL writes the history, and returns the address from which to clone it.
func (h *History) URL() string {
	return "file:///" + strings.TrimPrefix(filepath.ToSlash(h.Write()), "/")
}

// Hash returns the hash of a commit that has been written.
func (h *History) Hash(c Commit) string { return h.hashes[c-1] }

// Number returns the commit that has the given hash, or zero.
func (h *History) Number(hash string) Commit { return Commit(slices.Index(h.hashes, hash) + 1) }

// Git runs git in the repository.
func (h *History) Git(args ...string) string {
	h.t.Helper()
	return h.run("", args...)
}

func (h *History) run(input string, args ...string) string {
	h.t.Helper()
	cmd := exec.Command("git", append([]string{"--git-dir=" + h.Dir}, args...)...)
	var stderr strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	out, err := cmd.Output()
	if err != nil {
		h.t.Fatalf("git %s: %v: %s", strings.Join(args, " "), err, stderr.String())
	}
	return string(out)
}

// Clone clones a repository or a bundle into a temporary folder, and returns that folder.
func Clone(t testing.TB, from string, options ...string) string {
	t.Helper()
	dir := t.TempDir()
	args := append([]string{"clone", "--quiet", from, dir}, options...)
	if out, err := exec.Command("git", args...).CombinedOutput(); err != nil {
		t.Fatalf("git clone: %v: %s", err, out)
	}
	return dir
}
