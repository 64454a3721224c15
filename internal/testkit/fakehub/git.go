package fakehub

import (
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
	for _, c := range repo.Commits {
		files := gittest.Files{}
		for _, name := range c.Remove {
			files[name] = gittest.Gone
		}
		maps.Copy(files, c.Files)
		history.Author, history.Email, history.Date = c.Author, privateEmail, c.Date
		history.Commit(c.Message, files)
		if c.Tag != "" {
			history.Tag(c.Tag)
		}
	}
	history.Write()
}
