package mention

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/history/listing"
)

// A branch is a pull request with its commits.
type branch struct {
	thread *discussion.Thread
	listing.Branch
}

// sameMoment is how far the clock of a commit that GitHub makes may be from that of its merge.
const sameMoment = time.Minute

// CompletePulls gives the indexed revisions the pull requests that their commits' messages do not
// name. It changes the manual, and must not run while the index is in other use.
func (x *Index) CompletePulls(f *Findings, history *lineage.History) error {
	log, err := history.Log()
	if err != nil {
		return err
	}
	inHistory := log.Ancestry(history.Tip())
	known := func(commit string) bool { return log.Has(commit) && inHistory(commit) }
	opened := map[int]time.Time{}
	for _, b := range f.branches {
		if known(b.BaseCommit) {
			opened[b.thread.Number] = b.thread.Opened
		}
	}
	// If none of the branches is in this history, the threads are another repository's.
	isIssue := func(number int) bool { return len(opened) > 0 && f.Threads[number] != nil && !f.Threads[number].Pull }
	unnamed := x.unnamedRevisions(opened, isIssue)
	merged := slices.DeleteFunc(slices.Clone(f.branches), func(b branch) bool { return b.Merged.IsZero() })
	slices.SortStableFunc(merged, func(a, b branch) int { return a.Merged.Compare(b.Merged) })
	// A branch may be built on another. The first to be merged is the one that brought their commits.
	taken := map[string]bool{}
	for _, b := range merged {
		name := func(commit string) {
			for _, r := range unnamed[commit] {
				r.Pull = b.thread.Number
			}
			delete(unnamed, commit)
		}
		if known(b.Head) && known(b.BaseCommit) {
			for _, commit := range commitsAbove(log, b.Head, log.Ancestry(b.BaseCommit), taken) {
				name(commit)
			}
		}
		if !known(b.MergeCommit) {
			continue
		}
		name(b.MergeCommit)
		// A rebase makes new commits of all the branch at one moment, and the last is its MergeCommit.
		for commit := onlyParent(log, b.MergeCommit); commit != ""; commit = onlyParent(log, commit) {
			some := unnamed[commit]
			landedApart := len(some) > 0 && some[0].Landed.Sub(b.Merged).Abs() > sameMoment
			if commit == b.BaseCommit || taken[commit] || landedApart {
				break
			}
			name(commit)
		}
		taken[b.MergeCommit] = true
	}
	return nil
}

// unnamedRevisions returns the revisions that have no pull request, by commit. It first takes the
// number from any that landed long before that request was opened: its history was imported
// from another repository, which had numbers of its own. It also takes away a number that is an issue's.
func (x *Index) unnamedRevisions(opened map[int]time.Time, isIssue func(int) bool) map[string][]*archive.Revision {
	unnamed := map[string][]*archive.Revision{}
	for _, p := range x.byID {
		for i := range p.Revisions {
			r := &p.Revisions[i]
			if r.Reached().AddDate(0, 0, 1).Before(opened[r.Pull]) || isIssue(r.Pull) {
				r.Pull = 0
			}
			if r.Pull == 0 {
				unnamed[r.Commit] = append(unnamed[r.Commit], r)
			}
		}
	}
	return unnamed
}

// onlyParent returns a commit's parent, or nothing for a merge or a root.
func onlyParent(log *gitrepo.Log, commit string) string {
	if parents, _ := log.Parents(commit); len(parents) == 1 {
		return parents[0]
	}
	return ""
}

// commitsAbove lists the commits that head has and its base does not, but for those that are
// taken. It marks them as taken.
func commitsAbove(log *gitrepo.Log, head string, inBase func(string) bool, taken map[string]bool) []string {
	var commits []string
	for next := []string{head}; len(next) > 0; {
		commit := next[0]
		if next = next[1:]; !taken[commit] && !inBase(commit) {
			parents, _ := log.Parents(commit) // a log has the parents of all its commits
			taken[commit], commits, next = true, append(commits, commit), append(next, parents...)
		}
	}
	return commits
}
