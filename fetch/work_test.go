package fetch

import (
	"fmt"
	"testing"

	"letopis/internal/history/source"
	"letopis/internal/testkit"
	"letopis/internal/testkit/gittest"
)

func TestFileOnADayIsWhatHadLanded(t *testing.T) {
	h := gittest.New(t)
	reworded := gittest.Files{"a.md": "Never."}
	first := h.Commit("Begin", gittest.Files{"a.md": "Usually."})
	written := h.On([]gittest.Commit{first}, "Reword, on 3 January", reworded)
	other := h.On([]gittest.Commit{first}, "Add another", gittest.Files{"b.md": "Other."})
	h.On([]gittest.Commit{other, written}, "Merge, on 5 January", reworded)
	dir := h.Write()
	for day, want := range map[string]string{"2020-01-04": "Usually. by commit 1", "2020-01-05": "Never. by commit 2"} {
		file, err := new(Clones).Work(t.Context(), dir, source.Work{Repo: dir, Path: "a.md", Day: day})
		if err != nil {
			t.Fatal(err)
		}
		testkit.MustSay(t, fmt.Sprint(file.Text.Text, " by commit ", h.Number(file.Commit.Hash)), want)
	}
}

func TestWhatIsNoTextFile(t *testing.T) {
	h := gittest.New(t)
	h.Commit("Begin", gittest.Files{"docs/a.md": "Words.", "logo.png": "a\x00b", "README": gittest.Link + "docs/a.md"})
	h.Commit("Add", gittest.Files{"later.md": "More."})
	dir := h.Write()
	for path, want := range map[string]string{
		"docs": "such as docs/a.md", "logo.png": "binary", "README": "symbolic link",
		"docs/a.rst": "did you mean docs/a.md?", "later.md": "first landed on 2020-01-03",
	} {
		_, err := new(Clones).Work(t.Context(), dir, source.Work{Repo: dir, Path: path, Commit: h.Hash(1)})
		testkit.MustSay(t, fmt.Sprint(err), want)
	}
}
