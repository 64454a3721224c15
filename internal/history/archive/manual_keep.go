package archive

import (
	"iter"
	"slices"
)

// This file keeps what the threads said of a manual when a fetch cannot read them.

// KeepMentions gives fresh the mentions of stored, and its revisions the pull requests that
// only the threads told. It is for a fetch that could not read them.
func KeepMentions(stored, fresh *WholeManual) {
	pulls := map[string]int{}
	for old, p := range pairs(stored, fresh) {
		for _, r := range old.Revisions {
			if !r.Restored {
				pulls[r.Commit] = r.Pull
			}
		}
		p.Mentions = nil
		for _, m := range old.Mentions {
			if m.Wording = p.wordingLike(old.Revisions[m.Wording]); m.Wording >= 0 {
				p.Mentions = append(p.Mentions, m)
			}
		}
	}
	for _, p := range fresh.Paragraphs() {
		for i, r := range p.Revisions {
			if pull, known := pulls[r.Commit]; known && !r.Restored {
				p.Revisions[i].Pull = pull
			}
		}
	}
}

// KeepAttempts adds to fresh the attempts of stored that it lacks, if threads says that their pull
// requests are still unmerged. It is for a fetch that could not read their branches.
func KeepAttempts(stored, fresh *WholeManual, threads map[int]ManualThread) {
	for old, p := range pairs(stored, fresh) {
		for _, a := range old.Attempts {
			t, listed := threads[a.Thread]
			found := slices.ContainsFunc(p.Attempts, func(other ManualAttempt) bool { return other.Thread == a.Thread })
			a.Wording = p.wordingLike(old.Revisions[a.Wording])
			if a.Wording >= 0 && listed && t.State != StateMerged && !found {
				p.Attempts = append(p.Attempts, a)
			}
		}
		slices.SortStableFunc(p.Attempts, func(a, b ManualAttempt) int {
			return threads[a.Thread].Opened.Compare(threads[b.Thread].Opened)
		})
	}
}

// pairs yields the stored and the fresh record of each paragraph that has both, once MergeManual has run.
func pairs(stored, fresh *WholeManual) iter.Seq2[*ManualParagraph, *ManualParagraph] {
	byID := stored.ByID()
	return func(yield func(old, p *ManualParagraph) bool) {
		for _, p := range fresh.Paragraphs() {
			if old := byID[p.ID]; old != nil && !yield(old, p) {
				return
			}
		}
	}
}

// wordingLike returns the index of the revision that an earlier fetch recorded as old, or -1.
func (p *ManualParagraph) wordingLike(old Revision) int {
	if i := slices.IndexFunc(p.Revisions, old.sameCommit); i >= 0 {
		return i
	}
	return slices.IndexFunc(p.Revisions, func(r Revision) bool { return r.Text == old.Text })
}
