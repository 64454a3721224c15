package source

import (
	"io/fs"
	"testing"
)

var references = map[string]string{
	"example/kettle#48":                                                  "example/kettle#48",
	"Example/Kettle.js#48":                                               "example/kettle.js#48",
	"example/.github#48#issuecomment-7":                                  "example/.github#48#issuecomment-7",
	"example/kettle#48#opening":                                          "example/kettle#48#opening",
	"https://github.com/example/kettle/issues/48/":                       "example/kettle#48",
	"http://www.GitHub.com/example/kettle/issues/48?x=1#issuecomment-7":  "example/kettle#48#issuecomment-7",
	"https://github.com/example/kettle/issues/48#issuecomment-7?email=1": "example/kettle#48#issuecomment-7",
	"github.com/example/kettle/issues/48#issue-123":                      "example/kettle#48#opening",
	"https://github.com/example/kettle/issues/48#event-5":                "example/kettle#48",
	"https://github.com/example/kettle/pull/51/files":                    "example/kettle#51",
	"https://github.com/example/kettle/pull/51/files#diff-0aR3":          "example/kettle#51",
	"https://github.com/example/kettle/pull/51/files/0a1b#r8":            "example/kettle#51#discussion_r8",
	"https://github.com/example/kettle/pull/51#discussion_r8":            "example/kettle#51#discussion_r8",
	"https://github.com/example/kettle/pull/51#pullrequestreview-9":      "example/kettle#51#pullrequestreview-9",

	"https://github.com/example/kettle/discussions/48":       "elsewhere",
	"https://github.com.forge.example/example/kettle/pull/1": "elsewhere",
	"https://github.com@forge.example/example/kettle/pull/1": "elsewhere",

	"":                                "error",
	"kettle#48":                       "error",
	"example/kettle":                  "error",
	"example/kettle#0":                "error",
	"example/kettle#99999999999":      "error",
	"example/..#48":                   "error",
	"../kettle#48":                    "error",
	"-x/kettle#48":                    "error",
	"example/kettle#48#issuecoment-7": "error",
	"javascript:alert(1)":             "error",
}

func TestParse(t *testing.T) {
	for written, want := range references {
		ref, err := Parse(written)
		got := ref.String()
		if ref.Kind == KindWeb {
			got = "elsewhere"
		} else if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("Parse(%q) = %s (%v), want %s", written, got, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for written := range references {
		f.Add(written)
	}
	f.Fuzz(func(t *testing.T, written string) {
		ref, err := Parse(written)
		if err != nil || ref.Kind != KindThread {
			return
		}
		if again, err := Parse(ref.String()); err != nil || again.Whole() != ref.Whole() || again.Comment != ref.Comment {
			t.Errorf("%q gives %v, which gives %v, %v", written, ref, again, err)
		}
		if again, err := Parse(ref.URL()); err != nil || again.Thread != ref.Thread {
			t.Errorf("%q has the address %s, which gives %v, %v", written, ref.URL(), again, err)
		}
		if folder := ref.Thread.Owner + "/" + ref.Thread.Repo; !fs.ValidPath(folder) {
			t.Errorf("%q would be stored in %q", written, folder)
		}
	})
}

func TestParseThreadTakesAnyServer(t *testing.T) {
	for written, want := range map[string]string{
		"example/kettle#48":                                         "example/kettle#48 on ",
		"www.github.com/example/kettle/issues/48":                   "example/kettle#48 on https://github.com",
		"https://Forge.example/Example/kettle/pull/51/files#r8":     "example/kettle#51#discussion_r8 on https://forge.example",
		"http://me:secret@forge.example:8080/example/kettle/pull/1": "example/kettle#1 on http://forge.example:8080",
		"https://github.com@forge.example/example/kettle/pull/1":    "example/kettle#1 on https://forge.example",
		"https://gitlab.example/example/kettle/-/issues/48":         "error",
		"https://gitlab.example/example/kettle/issues/48#note_7":    "error",
	} {
		ref, err := ParseThread(written)
		got := ref.String() + " on " + string(ref.Server)
		if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("ParseThread(%q) = %s (%v), want %s", written, got, err, want)
		}
	}
}

func TestCommitAddressesFollowTheServer(t *testing.T) {
	for repo, want := range map[RepoURL]string{
		"https://forge.example/a/b":  "https://forge.example/a/b/commit/0a1b",
		"https://gitlab.example/a/b": "https://gitlab.example/a/b/-/commit/0a1b",
		"https://bitbucket.org/a/b":  "https://bitbucket.org/a/b/commits/0a1b",
		"":                           "",
	} {
		if got := repo.Commit("0a1b"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRemoteRepo(t *testing.T) {
	for remote, want := range map[string]RepoURL{
		"https://me:secret@example.org:8443/a/b.git?x": "https://example.org:8443/a/b",
		"git@example.org:a/b.git":                      "https://example.org/a/b",
		"ssh://git@example.org:22/a/b":                 "https://example.org/a/b",
		"file:///srv/a":                                "",
		"/srv/a":                                       "",
	} {
		if got := RemoteRepo(remote); got != want {
			t.Errorf("RemoteRepo(%q) = %q, want %q", remote, got, want)
		}
	}
}

func TestNamesAndAddresses(t *testing.T) {
	kettle := Thread{Owner: "example", Repo: "kettle", Number: 48}
	home := func(repo string) Ref { return Home{Repo: repo, Path: "docs/a.md"}.Ref() }
	for _, c := range []struct {
		ref             Ref
		name, url, site string
	}{
		{kettle.On(ServerOf("http://www.GitHub.com/a/b/pull/1")),
			"example/kettle#48", "https://github.com/example/kettle/issues/48", "github.com"},
		{kettle.On(ServerOf("https://forge.example:8443/a/b/pull/1")),
			"example/kettle#48", "https://forge.example:8443/example/kettle/issues/48", "forge.example"},
		{Ref{Kind: KindThread, Thread: kettle, Comment: "discussion_r8"},
			"example/kettle#48#discussion_r8", "https://github.com/example/kettle/issues/48#discussion_r8", "github.com"},
		{home("example/kettle.git"),
			"example/kettle:docs/a.md", "https://github.com/example/kettle/commits/HEAD/docs/a.md", "github.com"},
		{home("https://me:secret@forge.example/a/b"), "a/b:docs/a.md", "https://forge.example/a/b", "forge.example"},
		{home("../clones/kettle"), "clones/kettle:docs/a.md", "", ""},
		{Ref{Kind: KindWeb, Address: "http://www.example.org/A"},
			"http://www.example.org/A", "http://www.example.org/A", "example.org"},
	} {
		got := [3]string{c.ref.String(), c.ref.URL(), c.ref.Host().Site()}
		if want := [3]string{c.name, c.url, c.site}; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestGitLabHasNoAddressOfGitHubsShape(t *testing.T) {
	const repo = RepoURL("https://gitlab.example/a/b")
	if got := repo.FileLines("0a1b", "a b.md", Lines{3, 4}); got != string(repo)+"/-/blob/0a1b/a%20b.md?plain=1#L3-4" {
		t.Errorf("the lines are at %s", got)
	}
	if got := repo.Pull(51); got != "" {
		t.Errorf("a pull request is at %s", got)
	}
}
