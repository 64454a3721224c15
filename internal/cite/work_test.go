package cite

import (
	"testing"

	"letopis/internal/history/source"
	st "letopis/internal/testkit/storytest"
)

func TestWhatAQuoteOutsideAThreadNames(t *testing.T) {
	const words, vouched = " from=a to=b", " by=Ann on=2023-01-10"
	file := source.Work{Repo: "https://github.com/a/b", Path: "docs/c.md", Commit: "4f1c9e2"}
	for directive, want := range map[string]source.Work{
		"a/b:docs/c.md on=10.01.2023" + words:               {Repo: "a/b", Path: "docs/c.md", Day: "2023-01-10"},
		"../b:c.md commit=v1.2" + words:                     {Repo: "../b", Path: "c.md", Commit: "v1.2"},
		"https://github.com/a/b/blob/4f1c9e2/docs/c.md#L12": file,
		"https://gitlab.com/a/b/c/-/commit/4F1C9E2":         {Repo: "https://gitlab.com/a/b/c", Commit: "4f1c9e2"},
		"a/b@4f1c9e2": {Repo: "a/b", Commit: "4f1c9e2"},
		"https://blog.example/a?b#c" + vouched + words:        {Address: "https://blog.example/a?b"},
		"https://blog.example/" + vouched + " check=yes\n> a": {Address: "https://blog.example/"},
		// The writer vouches for these, so they are not fetched.
		"https://blog.example/" + vouched + "\n> a":                 {},
		"https://github.com/a/b/commit/4f1c9e2" + vouched + "\n> a": {},
	} {
		result, problems := try(st.New(t), "", st.Cards("quote "+directive))
		if problems.Failed() {
			t.Errorf("%s: %v", directive, problems)
			continue
		}
		st.Equal(t, directive, result.Citations[0].Quote.Ref.Work, want)
	}
}

func TestQuoteOfAWorkThatLacksSomething(t *testing.T) {
	site := st.New(t)
	for directive, want := range map[string]string{
		"a/b:c.md from=a to=b":                                   "which version of the file",
		"a/b:c.md on=2023-01-10":                                 "which words of the file",
		"https://github.com/a/b/blob/main/c.md from=a to=b":      "which may move",
		"a/b@4f1c9e2 @ann":                                       "git knows no logins",
		"a/b#1 commit=4f1c9e2":                                   "commit= is for a file",
		"https://blog.example/ from=a to=b":                      "needs by= and on=",
		"https://a:b@blog.example/ by=A on=2023-01-10 check=yes": "a password",
	} {
		_, problems := try(site, "", st.Cards("quote "+directive))
		st.Says(t, problems, ".md:6:", want)
		st.Equal(t, directive+" is an error", problems.Failed(), true)
	}
}
