package fakehub

import (
	"bytes"
	"os"
	"slices"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"letopis/internal/history/archive"
)

// A World is made-up people, threads and repositories, as a YAML file gives them.
type World struct {
	// People holds display names by login.
	People  map[string]string
	Threads []*Thread
	Repos   []Repo
	// Pages holds the HTML of web pages by address.
	Pages map[string]string
	// Depth, if set, is how many items of a whole repository's list page numbers reach.
	Depth int
	// Checked holds the days of a fetch before, and one after, the edits and
	// deletions that the comments describe.
	Checked []time.Time
}

// A Thread is an issue, or with Pull a pull request.
type Thread struct {
	// Name is "owner/repo#48".
	Name  string
	Title string
	State archive.State
	Pull  *archive.Pull
	// Base is the commit that a pull request starts from, if that is not BaseCommit. Forge.Link sets it.
	Base string
	// Comments begins with the opening post.
	Comments []Comment
	Events   []archive.Event
	// Touched is the time of a change that no comment or event shows, such as a deletion.
	Touched time.Time
}

// A Comment is served from the list that its ID belongs to.
type Comment struct {
	ID string
	// Author is empty for a deleted account.
	Author      string
	AuthorID    int64
	Association string
	Created     time.Time
	// Edited is GitHub's time of the last change, if that is not Created.
	Edited  time.Time
	Body    string
	Verdict string
	// Review is the number of the review that a review comment belongs to.
	Review int64
	// ReplyTo is the number of the review comment that it answers.
	ReplyTo int64
	Diff    *archive.Diff
	Hidden  string
	// Earlier is the text in the World that Before returns.
	Earlier string
	// Deleted keeps a comment out of every World but that one.
	Deleted bool
}

// Load reads a World from a file.
func Load(t testing.TB, file string) World {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return Parse(t, string(data))
}

// Parse reads a World from YAML.
func Parse(t testing.TB, text string) World {
	t.Helper()
	var w World
	decoder := yaml.NewDecoder(bytes.NewBufferString(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&w); err != nil {
		t.Fatal(err)
	}
	return w
}

// With returns the world with another's threads, and its commits after those of the same repository.
func (w World) With(other World) World {
	w.Threads, w.Repos = slices.Concat(w.Threads, other.Threads), slices.Clone(w.Repos)
	for _, repo := range other.Repos {
		if i := slices.IndexFunc(w.Repos, func(own Repo) bool { return own.Name == repo.Name }); i >= 0 {
			w.Repos[i].Commits = slices.Concat(w.Repos[i].Commits, repo.Commits)
		} else {
			w.Repos = append(w.Repos, repo)
		}
	}
	return w
}

// Before returns the world as it was before its edits and deletions.
func (w World) Before() World {
	w.Threads = slices.Clone(w.Threads)
	for i, now := range w.Threads {
		then := *now
		then.Comments = slices.Clone(now.Comments)
		for j := range then.Comments {
			c := &then.Comments[j]
			if c.Deleted = false; c.Earlier != "" {
				c.Body = c.Earlier
			}
		}
		w.Threads[i] = &then
	}
	return w
}
