package fakehub

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"letopis/internal/testkit/gittest"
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
	// Move holds the new path of each file that the commit renames, and Edit what it then replaces in files.
	Move map[string]string
	Edit []Edit
	// Pull, if set, keeps the commit off the branch: it is the head of that unmerged pull request.
	Pull int
}

// An Edit replaces a text that a file has once.
type Edit struct{ In, From, To string }

// A Forge is a folder of repositories that git takes for those under Web.
type Forge struct {
	t   testing.TB
	dir string
	// bases holds the commit from which each unmerged pull request starts, by its name.
	bases map[string]string
	heads map[string]string
}

// NewForge makes the repositories. It sets the environment of the test, which
// therefore cannot be parallel.
func NewForge(t testing.TB, repos ...Repo) *Forge {
	t.Helper()
	f := &Forge{t, t.TempDir(), map[string]string{}, map[string]string{}}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_ALLOW_PROTOCOL", "file") // a test's mistake must not reach the network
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
	history := gittest.At(f.t, filepath.Join(f.dir, repo.Name+".git"))
	var line []gittest.Commit
	tree, heads, bases := gittest.Files{}, map[int]gittest.Commit{}, map[int]gittest.Commit{}
	for _, c := range repo.Commits {
		files := c.changes(f.t, tree)
		history.Author, history.Email, history.Date = c.Author, privateEmail, c.Date
		made := history.On(line, c.Message, files)
		if c.Pull != 0 {
			heads[c.Pull], bases[c.Pull] = made, line[0]
			continue
		}
		line = []gittest.Commit{made}
		if maps.Copy(tree, files); c.Tag != "" {
			history.Tag(c.Tag)
		}
	}
	history.Write()
	if len(line) > 0 {
		f.heads[repo.Name] = history.Hash(line[0])
	}
	for number, head := range heads {
		history.Git("update-ref", fmt.Sprintf("refs/pull/%d/head", number), history.Hash(head))
		history.Git("update-ref", "refs/heads/main", history.Hash(line[0]))
		f.bases[fmt.Sprint(repo.Name, "#", number)] = history.Hash(bases[number])
	}
}

// Head returns the hash of a repository's last commit.
func (f *Forge) Head(name string) string { return f.heads[name] }

// changes returns the files that the commit writes or removes in a tree.
func (c Commit) changes(t testing.TB, tree gittest.Files) gittest.Files {
	t.Helper()
	files := gittest.Files{}
	for _, name := range c.Remove {
		files[name] = gittest.Gone
	}
	for from, to := range c.Move {
		files[from], files[to] = gittest.Gone, tree[from]
	}
	maps.Copy(files, c.Files)
	for _, e := range c.Edit {
		text := cmp.Or(files[e.In], tree[e.In])
		if n := strings.Count(text, e.From); n != 1 {
			t.Fatalf("%s: %s has %q %d times", c.Message, e.In, e.From, n)
		}
		files[e.In] = strings.Replace(text, e.From, e.To, 1)
	}
	return files
}

// Link tells each pull request that has a head in the forge which commit it starts from.
func (f *Forge) Link(threads []*Thread) {
	for _, t := range threads {
		t.Base = cmp.Or(f.bases[t.Name], t.Base)
	}
}
