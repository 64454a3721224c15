package lineage

import (
	"fmt"
	"strings"
	"testing"

	"letopis/internal/testkit/gittest"
)

func TestDiff(t *testing.T) {
	const (
		aside   = "That default can be changed for each separate call."
		backoff = "The pause doubles after every failure, up to a limit of one minute."
	)
	h := linear(t,
		files{"guide.md": page(intro, retry, aside, timeout, outro), "other.md": page("# Other")},
		files{"guide.md": page(intro, outro), "retries.md": page(retry, aside, timeout)},
		files{"retries.md": gittest.Gone, "docs/retries.mdx": page(retry, aside, timeout)},
		files{"docs/retries.mdx": page(never, timeout, backoff), "guide.md": page(intro)})
	// Commit 5 is a release of commit 1, to which the new paragraph was backported with a slip.
	h.On([]gittest.Commit{1}, "Backport",
		files{"guide.md": page(intro, retry, aside, timeout, strings.Replace(backoff, "one", "a", 1), outro)})
	h.Tag("v1.0")
	h.On([]gittest.Commit{4}, "Join", files{"docs/retries.mdx": page(never+" "+timeout, backoff)})
	history := openHistory(t, open(t, h))
	const splitOff = "reworded guide.md:3 docs/retries.mdx:1, removed guide.md:5 :0, moved guide.md:7 docs/retries.mdx:3, "
	for _, c := range []struct {
		name, path string
		from, to   gittest.Commit
		want       string
	}{
		{"a page that was split off in between", "docs/retries.mdx", 1, 4, splitOff + "born :0 docs/retries.mdx:5"},
		{"the same under its former name", "retries.md", 1, 4, splitOff + "born :0 docs/retries.mdx:5"},
		{"the page that it was split from", "guide.md", 1, 4, splitOff + "removed guide.md:9 :0"},
		{"a folder that its file came into", "docs", 2, 3,
			"moved retries.md:1 docs/retries.mdx:1, moved retries.md:3 docs/retries.mdx:3, moved retries.md:5 docs/retries.mdx:5"},
		{"from a release branch", ".", 5, 4, "reworded guide.md:3 docs/retries.mdx:1, removed guide.md:5 :0, " +
			"moved guide.md:7 docs/retries.mdx:3, reworded guide.md:9 docs/retries.mdx:5, removed guide.md:11 :0"},
		{"a join", "docs", 4, 6, "reworded docs/retries.mdx:1 docs/retries.mdx:1, removed docs/retries.mdx:3 :0 in another"},
		{"backwards", "docs", 6, 4, "reworded docs/retries.mdx:1 docs/retries.mdx:1, born :0 docs/retries.mdx:3 in another"},
		{"nothing", "other.md", 1, 6, ""},
	} {
		d, err := history.Diff(c.path, h.Hash(c.from), h.Hash(c.to))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, e := range d.Edits {
			line := fmt.Sprintf("%s %s:%d %s:%d", e.Change, e.Before.Path, e.Before.Line, e.After.Path, e.After.Line)
			if e.Split || e.Joined {
				line += " in another"
			}
			got = append(got, line)
		}
		if got := strings.Join(got, ", "); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
	_, err := history.Diff("retrys.md", "v1.0", "main")
	wantProblem(t, err, "has never had")
	_, err = history.Diff("docs", "v9", "main")
	wantProblem(t, err, `unknown revision "v9"`)
}
