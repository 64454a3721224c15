package fakehub

import (
	"bytes"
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

// A Repo is a repository with one branch.
type Repo struct {
	// Name is "owner/repo".
	Name    string
	Commits []Commit
}

// A Commit has the same hash on every machine.
type Commit struct {
	Author  string
	Date    time.Time
	Message string
	Tag     string
	// Files holds the whole text of each file that the commit writes.
	Files  map[string]string
	Remove []string
}

// A Forge is a folder of repositories that git takes for those under Web.
type Forge struct {
	t   testing.TB
	dir string
}

// NewForge makes the repositories. It sets the environment of the test, which
// therefore cannot be parallel.
func NewForge(t testing.TB, repos ...Repo) *Forge {
	t.Helper()
	f := &Forge{t, t.TempDir()}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_CONFIG_COUNT", "1")
	t.Setenv("GIT_CONFIG_KEY_0", "url.file:///"+strings.TrimPrefix(filepath.ToSlash(f.dir), "/")+"/.insteadOf")
	t.Setenv("GIT_CONFIG_VALUE_0", Web)
	for _, repo := range repos {
		f.Push(repo)
	}
	return f
}

// Push makes a repository's history the given one, by force if need be.
func (f *Forge) Push(repo Repo) {
	f.t.Helper()
	dir := filepath.Join(f.dir, repo.Name+".git")
	f.git(nil, "init", "--quiet", "--bare", "--initial-branch=main", "--object-format=sha1", dir)
	f.git(nil, "-C", dir, "config", "uploadpack.allowFilter", "true")
	f.git(nil, "-C", dir, "config", "uploadpack.allowAnySHA1InWant", "true")

	var stream bytes.Buffer
	stream.WriteString("reset refs/heads/main\n")
	for i, c := range repo.Commits {
		who := fmt.Sprintf("%s <private@mail.example> %d %s", c.Author, c.Date.Unix(), c.Date.Format("-0700"))
		fmt.Fprintf(&stream, "commit refs/heads/main\nmark :%d\nauthor %s\ncommitter %s\ndata %d\n%s\n", i+1, who, who, len(c.Message), c.Message)
		for _, name := range c.Remove {
			fmt.Fprintf(&stream, "D %s\n", name)
		}
		for _, name := range slices.Sorted(maps.Keys(c.Files)) {
			fmt.Fprintf(&stream, "M 644 inline %s\ndata %d\n%s\n", name, len(c.Files[name]), c.Files[name])
		}
		if c.Tag != "" {
			fmt.Fprintf(&stream, "reset refs/tags/%s\nfrom :%d\n", c.Tag, i+1)
		}
	}
	f.git(stream.Bytes(), "-C", dir, "fast-import", "--quiet", "--force")
}

func (f *Forge) git(input []byte, args ...string) {
	f.t.Helper()
	command := exec.Command("git", args...)
	command.Stdin = bytes.NewReader(input)
	if output, err := command.CombinedOutput(); err != nil {
		f.t.Fatalf("git %s: %v\n%s", strings.Join(args, " "), err, output)
	}
}
