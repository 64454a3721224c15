package app

import (
	"testing"

	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

const (
	shownRepo  = "https://forge.example/example/kettle"
	shownWorld = `
repos:
  - name: example/kettle
    commits:
      - {author: Keeper, date: 2024-01-01T10:00:00Z, message: Begin, files: {"a page.md": "It is always retried.\n"}}
      - author: Editor
        date: 2024-02-01T10:00:00Z
        message: "Hedge\n\nThe word is vague on purpose."
        files:
          a page.md: "# Retries\n\nIt is *usually*\nretried.\n\nSee above.\n\nSee above.\n"
          retry.go: "package kettle\n\n\nfunc retry() {\n\tboil()\n}\n"
`
)

func TestShowGivesQuotationsOfFilesAndCommitsThatBuild(t *testing.T) {
	d := desk.New(t, fakehub.Parse(t, shownWorld))
	commit, page := d.Forge.Head("example/kettle"), shownRepo+":a page.md"
	story := "---\ntitle: Pasted\n---\n"
	for _, c := range []struct {
		options ShowOptions
		want    []string
	}{
		{ShowOptions{Source: shownRepo + "/commit/" + commit}, []string{"@" + commit + "\n> Hedge\n>\n> The word is vague"}},
		{ShowOptions{Source: page, On: "2024-01-31"}, []string{`a page.md#L1" on=2024-01-31` + "\n> It is always retried.", "!usually"}},
		{ShowOptions{Source: page}, []string{"#L3-L4", "> It is usually retried.", "#L6", "#L8"}},
		{ShowOptions{Source: page, On: "2024-02-01", Grep: "USUAL retr"}, []string{"#L3-L4", "!#L1", "!above"}},
		{ShowOptions{Source: shownRepo + "/blob/" + commit + "/retry.go#L5"}, []string{"\tboil()", "#L4-L6 commit=" + commit, "!package"}},
	} {
		c.options.Options = d.Options
		shown, problems := Show(t.Context(), c.options)
		if problems != nil {
			t.Fatal(problems)
		}
		printed := ""
		for _, p := range shown.Passages {
			printed += p.Text + "\n" + p.Quote.Directive() + "\n"
			story += "\n" + p.Quote.Directive() + "\n:::\n"
		}
		testkit.MustSay(t, printed, c.want...)
	}
	d.Write("content/pasted.en.md", story)
	testkit.MustSay(t, d.Fetch(), "Pinned 8 quotes")
	if _, warnings := d.Build(); len(warnings) > 0 {
		t.Error(warnings)
	}

	if _, _, problems := Erase(t.Context(), page, d.Options); problems != nil {
		t.Fatal(problems)
	}
	for want, o := range map[string]ShowOptions{
		"was erased":             {Source: page},
		"has not come yet":       {Source: page, On: "2999-01-01"},
		"is not a date":          {Source: page, On: "soon"},
		"--on chooses the day":   {Source: "example/kettle#7", On: "2024-01-31"},
		"did you mean retry.go?": {Source: shownRepo + ":retyr.go"},
		"a branch or a tag":      {Source: shownRepo + "/blob/main/retry.go"},
		"owner/repo@HASH":        {Source: "kettle"},
	} {
		o.Options = d.Options
		_, problems := Show(t.Context(), o)
		if len(problems) != 1 {
			t.Fatalf("%s: the problems are %v", want, problems)
		}
		testkit.MustSay(t, problems[0].Message+"\n"+problems[0].Hint, want)
	}
}
