package mention

import (
	"cmp"
	"maps"
	"slices"

	"letopis/internal/history/discussion"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/text/document"
	"letopis/internal/text/textfile"
)

// A pull request that edits more than sweepFiles files is a sweep or is for the wrong branch,
// and is about no paragraph in particular.
const sweepFiles = 30

// One that would change more than sweepParagraphs of a page rewrites the page. It is an attempt
// only on the paragraphs that were discussed in it.
const sweepParagraphs = 20

// A proposal is what an unmerged pull request would do to one file.
type proposal struct {
	thread *discussion.Thread
	gitrepo.Change
}

// FindAttempts fills f.Attempts from the branches of the pull requests that are not merged. It adds
// them to the history, after fetching them if the repository is a mirror. It returns how many
// of them git does not have.
func (x *Index) FindAttempts(f *Findings, repo *gitrepo.Repo, history *lineage.History) (missing int, err error) {
	log, err := history.Log()
	if err != nil {
		return 0, err
	}
	tip := history.Tip()
	inHistory := log.Ancestry(tip)
	var numbers []int
	for _, b := range f.branches {
		// The others are for another branch, or were made after the tip.
		if b.Merged.IsZero() && log.Has(b.BaseCommit) && inHistory(b.BaseCommit) {
			numbers = append(numbers, b.thread.Number)
		}
	}
	if len(numbers) == 0 {
		return 0, nil
	}
	heads, err := repo.PullHeads(numbers)
	if err == nil {
		err = history.Include(slices.Sorted(maps.Values(heads))...)
	}
	if err != nil {
		return 0, err
	}
	var proposals []proposal
	for _, number := range slices.Sorted(maps.Keys(heads)) {
		base := log.MergeBase(tip, heads[number])
		if base == "" || base == heads[number] {
			continue
		}
		changes, err := log.Diff(base, heads[number])
		if err != nil {
			return 0, err
		}
		for _, c := range changes {
			// A file that is deleted or renamed is no dispute over each of its paragraphs.
			if len(changes) <= sweepFiles && x.known[page{path: c.Path}] && c.Old != "" && c.New != "" {
				proposals = append(proposals, proposal{f.Threads[number], c})
			}
		}
	}
	return len(numbers) - len(heads), x.readProposals(f, repo, proposals)
}

func (x *Index) readProposals(f *Findings, repo *gitrepo.Repo, proposals []proposal) error {
	var blobs []string
	for _, p := range proposals {
		blobs = append(blobs, p.Old, p.New)
	}
	cache := document.PassageCache[string]{Convert: func(b document.Block) string { return b.Text }}
	var sides [2][]document.Placed[string]
	return repo.Blobs(blobs, textfile.MaxSize, func(i int, content []byte) {
		p := proposals[i/2]
		sides[i%2] = cache.Read(cmp.Or(document.FormatOf(p.Path), document.AnyText), textfile.DecodeBlob(content))
		if i%2 == 1 && len(sides[1]) > 0 {
			x.addAttempts(f, p, sides[0], sides[1])
		}
	})
}

// addAttempts records each paragraph of a file whose wording the proposed version lacks.
func (x *Index) addAttempts(f *Findings, p proposal, old, proposed []document.Placed[string]) {
	var brought []string
	var broughtTerms [][]term
	for _, i := range onlyIn(proposed, old) {
		brought, broughtTerms = append(brought, proposed[i].Value), append(broughtTerms, x.termsOf(proposed[i].Value))
	}
	dropped := onlyIn(old, proposed)
	isOwn := func(m discussion.Mention) bool { return m.Thread == p.thread }
	for _, i := range dropped {
		r := review{pages: []page{{path: p.Path}}, line: int(old[i].FirstLine), at: p.thread.Opened}
		for _, above := range slices.Backward(old[max(0, i-blocksAbove):i]) {
			r.above = append(r.above, above.Value)
		}
		terms := x.termsOf(old[i].Value)
		c, ok := x.choose(x.holding(old[i].Value, r), terms, r)
		if !ok || len(dropped) > sweepParagraphs && !slices.ContainsFunc(f.Mentions[c.ID], isOwn) {
			continue
		}
		attempt, most := discussion.Attempt{Thread: p.thread, Wording: c.revision}, 0
		for j, other := range broughtTerms {
			if shared, ok := replaces(other, terms); ok && shared > most {
				attempt.Text, most = brought[j], shared
			}
		}
		f.Attempts[c.ID] = append(f.Attempts[c.ID], attempt)
	}
}

// onlyIn returns the indexes of the blocks whose text the other version does not have.
func onlyIn(blocks, other []document.Placed[string]) []int {
	has := make(map[string]bool, len(other))
	for _, b := range other {
		has[b.Value] = true
	}
	var only []int
	for i, b := range blocks {
		if !has[b.Value] {
			only = append(only, i)
		}
	}
	return only
}
