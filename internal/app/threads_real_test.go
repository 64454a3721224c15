package app

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"letopis/internal/discuss"
	"letopis/internal/history/discussion"
	"letopis/internal/history/lineage"
)

// A recording is what the oracles read of a pull request, as GitHub gave it.
type recording struct {
	Pull struct {
		Number int
		Merged string `json:"merged_at"`
	}
	Timeline []struct{ Event, Sha string }
	Reviews  []struct {
		ID   int64
		Path string
		Hunk string `json:"diff_hunk"`
	} `json:"review_comments"`
}

// The oracles share nothing with the matching: they read GitHub's own lists of commits, and compare raw lines.
func TestThreadsOfARealProject(t *testing.T) {
	data := os.Getenv("BIPS")
	if data == "" {
		t.Skip("run this under ../shared/bips/with-bips")
	}
	var o ThreadsOptions
	o.Repo = "bitcoin/bips"
	d, err := ReadThreads(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(data, "threads", "bitcoin", "bips", "*.json"))
	pulls := make([]recording, len(files))
	for i, file := range files {
		content, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(content, &pulls[i])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	check := func(what string, counts map[string]int, least float64) {
		right := float64(counts["right"]) / float64(counts["right"]+counts["wrong"]+counts["missed"])
		if t.Logf("%s: %v, %.1f%% right", what, counts, 100*right); !(right >= least) {
			t.Errorf("want at least %.0f%%", 100*least)
		}
	}
	check("revisions that belong to one merged pull request", scorePulls(d.Manual, pulls), 0.97)
	check("review comments on a line that still stands", scoreReviews(t, d, filepath.Join(data, "bitcoin", "bips.git"), pulls), 0.92)
}

func verdict(found, right bool) string {
	switch {
	case !found:
		return "missed"
	case !right:
		return "wrong"
	}
	return "right"
}

func scorePulls(m *lineage.Manual, pulls []recording) map[string]int {
	owners := map[string][]int{}
	for _, p := range pulls {
		for _, e := range p.Timeline {
			if e.Event == "committed" && p.Pull.Merged != "" && !slices.Contains(owners[e.Sha], p.Pull.Number) {
				owners[e.Sha] = append(owners[e.Sha], p.Pull.Number)
			}
		}
	}
	paragraphs, counts := slices.Clone(m.Gone), map[string]int{}
	for _, page := range m.Pages {
		paragraphs = append(paragraphs, page.Paragraphs...)
	}
	for _, p := range paragraphs {
		for _, r := range p.Revisions {
			if owner := owners[r.Commit]; len(owner) == 1 {
				counts[verdict(r.Pull != 0, r.Pull == owner[0])]++
			}
		}
	}
	return counts
}

// A line still stands if the tip has it exactly once in the reviewed file. If that file's name
// is gone, a line of longLine bytes stands if the tip has it exactly once in any file.
func scoreReviews(t *testing.T, d *discuss.Discussed, repo string, pulls []recording) map[string]int {
	const longLine = 40
	type place struct {
		path       string
		paragraphs []string
	}
	places, standing := map[string][]place{}, map[string]bool{}
	for _, page := range d.Manual.Pages {
		content, err := exec.CommandContext(t.Context(), "git", "-C", repo, "cat-file", "blob", page.Blob).Output()
		if err != nil {
			t.Fatal(err)
		}
		standing[page.Path] = true
		for i, line := range strings.Split(string(content), "\n") {
			at := place{path: page.Path}
			for _, p := range page.Paragraphs {
				if p.Line <= i+1 && i+1 <= p.LastLine {
					at.paragraphs = append(at.paragraphs, p.ID)
				}
			}
			places[strings.TrimSpace(line)] = append(places[strings.TrimSpace(line)], at)
		}
	}
	found, counts := map[string]string{}, map[string]int{}
	for id, mentions := range d.Mentions {
		for _, m := range mentions {
			if m.Kind == discussion.Review {
				found[m.Comment] = id
			}
		}
	}
	for _, p := range pulls {
		for _, c := range p.Reviews {
			line := c.Hunk[strings.LastIndex(c.Hunk, "\n")+1:]
			line = strings.TrimSpace(line[min(1, len(line)):])
			at := slices.DeleteFunc(slices.Clone(places[line]), func(at place) bool {
				return at.path != c.Path && (standing[c.Path] || len(line) < longLine)
			})
			if line != "" && len(at) == 1 && at[0].paragraphs != nil {
				id := found[fmt.Sprint("discussion_r", c.ID)]
				counts[verdict(id != "", slices.Contains(at[0].paragraphs, id))]++
			}
		}
	}
	return counts
}
