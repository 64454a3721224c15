package source

import "testing"

func TestParsePlace(t *testing.T) {
	for text, want := range map[string]Place{
		"4f1c9e2:docs/a b.md:12": {"4f1c9e2", "docs/a b.md", 12},
		"v1.2:/a:b.md:3":         {"v1.2", "a:b.md", 3},
		"https://github.com/example/kettle/blob/4f1c9e2/docs/a%20b.md?plain=1#L12-L14": {"4f1c9e2", "docs/a b.md", 12},

		"docs/a.md:12":        {},
		"4f1c9e2:docs/a.md":   {},
		"4f1c9e2:docs/a.md:0": {},
		// A branch moves, and its name cannot be told from the path.
		"https://github.com/example/kettle/blob/main/docs/a.md#L12": {},
	} {
		if got, err := ParsePlace(text); got != want || (err != nil) != (want == Place{}) {
			t.Errorf("%q gives %+v and %v, want %+v", text, got, err, want)
		}
	}
}

func TestAPullRequestsAddressDependsOnItsHost(t *testing.T) {
	for repo, want := range map[RepoURL]string{
		"https://github.com/a/b": "/pull/5", "https://bitbucket.org/a/b": "/pull-requests/5", "https://codeberg.org/a/b": "/pulls/5",
	} {
		if got := repo.Pull(5); got != string(repo)+want {
			t.Errorf("got %s, want it to end in %s", got, want)
		}
	}
}
