package mention

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
	"letopis/internal/testkit/gittest"
)

func pull(number int, opening string, b listing.Branch) *listing.Thread {
	t := thread(number, opening)
	t.Pull, t.Branch = &archive.Pull{}, &b
	if !b.Merged.IsZero() {
		t.State = archive.StateMerged
	}
	return t
}

func TestPullsAreCompletedFromTheListing(t *testing.T) {
	h := gittest.New(t)
	version := 0
	edit := func() gittest.Files {
		version++
		return gittest.Files{"a.md": fmt.Sprintf("%s Version %d.\n", usually, version)}
	}
	start := h.Commit("Imported (#5)", edit())
	files := edit()
	branch := h.Commit("On a branch", files)
	merge := h.On([]gittest.Commit{start, branch}, "Merge a branch", files)
	squash := h.Commit("Squashed", edit())
	h.Commit("Pushed directly", edit())
	h.Date = later
	h.Commit("Rebased", edit())
	rebased := h.Commit("Rebased too", edit())
	h.Date = later.AddDate(0, 0, 1)
	forward := h.Commit("Fast-forwarded", edit())
	named := h.Commit("Named (#9)", edit())
	h.Commit("For an issue (#6)", edit())
	issue := pull(6, "", listing.Branch{})
	issue.Pull, issue.Branch = nil, nil
	p := survey(t, h)

	const lost = "0000000000000000000000000000000000000001"
	f := p.find(t,
		pull(1, "", listing.Branch{Head: h.Hash(branch), BaseCommit: h.Hash(start), Merged: later.AddDate(0, -2, 0)}),
		pull(2, "", listing.Branch{Head: lost, BaseCommit: h.Hash(merge), MergeCommit: h.Hash(squash), Merged: later.AddDate(0, -1, 0)}),
		pull(3, "", listing.Branch{Head: lost, BaseCommit: h.Hash(start), MergeCommit: h.Hash(rebased), Merged: later}),
		pull(4, "", listing.Branch{Head: h.Hash(forward), BaseCommit: h.Hash(rebased), Merged: later.AddDate(0, 0, 2)}),
		pull(5, "", listing.Branch{Head: h.Hash(named), BaseCommit: h.Hash(start)}),
		issue,
	)
	must(t, p.CompletePulls(f, p.history))
	var got []int
	for _, paragraph := range p.byID {
		for _, r := range paragraph.Revisions {
			got = append(got, r.Pull)
		}
	}
	if want := []int{0, 1, 2, 0, 3, 3, 4, 9, 0}; !slices.Equal(got, want) {
		t.Errorf("got the pull requests %v, want %v", got, want)
	}
}

func TestWhichIssuesAPullRequestClosed(t *testing.T) {
	closed := func(number int, at time.Time) *listing.Thread {
		issue := thread(number, "")
		issue.State, issue.Events = archive.StateClosed, []archive.Event{{Kind: archive.EventClosed, At: at}}
		return issue
	}
	f := kettle(t).find(t,
		closed(1, later.Add(time.Second)), closed(2, later), closed(3, later.AddDate(1, 0, 0)), thread(4, ""),
		closed(5, later), closed(6, later),
		pull(7, "Fixes #1, closes: https://forge.example/example/kettle/issues/2, fixes #3, fixes #4. "+
			"See #5. Fixes other/repo#6, fixes #99",
			listing.Branch{Merged: later}))
	var got []int
	for _, issue := range f.Threads[7].Closes {
		got = append(got, issue.Number)
	}
	if !slices.Equal(got, []int{1, 2}) {
		t.Errorf("got the issues %v, want 1 and 2", got)
	}
}

func TestAttempts(t *testing.T) {
	h := gittest.New(t)
	start := h.Commit("Start", gittest.Files{"a.md": paragraphs(usually, deadline, uploads, licence)})
	const twice = "A failed request is usually retried twice, with a pause that doubles after every attempt."
	rewrapped := "Uploads are sent in pieces of one megabyte,\nand the server confirms each piece."
	head := h.Commit("Try", gittest.Files{"a.md": paragraphs(twice, rewrapped, licence)})
	h.On([]gittest.Commit{start, head}, "Keep the branch in the repository", nil)
	h.Write()
	h.Git("update-ref", "refs/pull/1/head", h.Hash(head))
	h.On([]gittest.Commit{start}, "Reword", gittest.Files{"a.md": paragraphs(never, deadline, uploads, licence)})
	p := survey(t, h)

	branch := listing.Branch{BaseCommit: h.Hash(start)}
	f := p.find(t, pull(1, "", branch), pull(2, "", branch))
	missing, err := p.FindAttempts(f, p.repo, p.history)
	must(t, err)
	var got []string
	for id, attempts := range f.Attempts {
		for _, a := range attempts {
			got = append(got, fmt.Sprintf("%d@%d #%d %s", p.byID[id].Line, a.Wording, a.Thread.Number, a.Text))
		}
	}
	slices.Sort(got)
	if want := []string{"1@0 #1 " + twice, "3@0 #1 "}; !slices.Equal(got, want) || missing != 1 {
		t.Errorf("got %q with %d missing, want %q with 1", got, missing, want)
	}
}

func TestARewriteOfAPageIsAnAttemptOnlyOnWhatItDiscusses(t *testing.T) {
	page := []string{usually}
	for i := range sweepParagraphs {
		page = append(page, fmt.Sprintf("Kettle number %d has a lid and a spout of its own.", i))
	}
	h := gittest.New(t)
	start := h.Commit("Start", gittest.Files{"a.md": paragraphs(page...)})
	head := h.Commit("Rewrite", gittest.Files{"a.md": paragraphs(licence)})
	h.On([]gittest.Commit{start, head}, "Keep the branch in the repository", nil)
	h.Write()
	h.Git("update-ref", "refs/pull/1/head", h.Hash(head))
	h.On([]gittest.Commit{start}, "Add a page", gittest.Files{"b.md": paragraphs(uploads)})
	p := survey(t, h)

	f := p.find(t, pull(1, "> "+usually+"\n\nThis is the worst of it.", listing.Branch{BaseCommit: h.Hash(start)}))
	_, err := p.FindAttempts(f, p.repo, p.history)
	must(t, err)
	var lines []int
	for id := range f.Attempts {
		lines = append(lines, p.byID[id].Line)
	}
	if !slices.Equal(lines, []int{1}) {
		t.Errorf("got attempts on the lines %v, want only the first", lines)
	}
}
