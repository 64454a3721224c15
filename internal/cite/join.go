package cite

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/worddiff"
)

// join adds the history of the paragraph's next home to that of the homes before.
//
// Documentation seldom changes its repository in one day. It is copied, both copies
// live for a while and take some of the same edits, and then the old one is deleted.
// Five rules turn the two histories into the one that a reader of the docs saw:
//
//  1. A copy is a move. If the new home begins with any wording that the old one
//     had, its first commit is a move and brings no wording. If it begins with
//     other words, only rule 5 applies.
//  2. The deletion of the old copy is the other half of that move, not a removal.
//  3. An edit that both homes took counts once, where the old home took it.
//  4. An edit that only the old home took lapses when the old copy is deleted.
//  5. The rest of the new home's commits are steps of their own.
//
// For example, take these two homes, where each letter is a text:
//
//	old     2020-01-01  born      A
//	old     2021-03-01  reworded  B
//	old     2021-09-01  reworded  C
//	old     2022-01-01  removed   C
//
//	new     2021-01-01  born      A
//	new     2021-03-02  reworded  B
//	new     2023-01-01  reworded  D
//
// Their joined steps, each with the wording that is in force after it, are:
//
//	joined  2020-01-01  born      A
//	joined  2021-03-01  reworded  B  (rule 3 passes over the new home's B)
//	joined  2021-09-01  reworded  C
//	joined  2021-01-01  moved     C  (rule 1; rule 2 makes the removal its Left)
//	joined  2022-01-01  reworded  B  (rule 4, since the new home never took C)
//	joined  2023-01-01  reworded  D  (rule 5)
//
// Steps go home by home, so the move stands after edits that are later than it.
// A test reads this example from here and runs it.
func (p *Paragraph) join(home *archive.Lineage) {
	j := &joining{Paragraph: p, home: home, pending: home.Revisions}
	if j.copyIsAMove() {
		j.deletionIsHalfOfTheMove()
		j.sharedEditsCountOnce()
		j.unsharedEditsLapse()
	}
	j.restAreStepsOfTheirOwn()
}

// A joining is what the rules of join pass to one another.
type joining struct {
	*Paragraph
	home *archive.Lineage
	// pending holds the new home's revisions that no rule has taken yet.
	pending []archive.Revision
	// move is the step that copied the paragraph into the new home.
	move *Step
	// held is the wording that the new home has after the revisions taken so far.
	held *Wording
}

// copyIsAMove is rule 1. It reports whether the new home began as a copy.
func (j *joining) copyIsAMove() bool {
	if j.held = j.inLatestHome(j.pending[0].Text); j.held == nil {
		return false
	}
	j.move, j.pending = j.newStep(j.pending[0]), j.pending[1:]
	j.move.Change = archive.Moved
	j.add(j.move)
	return true
}

// deletionIsHalfOfTheMove is rule 2.
func (j *joining) deletionIsHalfOfTheMove() {
	if beforeMove := len(j.Steps) - 2; j.Steps[beforeMove].Change == archive.Removed {
		j.move.Left = j.Steps[beforeMove]
		j.Steps = slices.Delete(j.Steps, beforeMove, beforeMove+1)
	}
}

// sharedEditsCountOnce is rule 3. It takes revisions until the new home has caught
// up with the old one or does something of its own.
func (j *joining) sharedEditsCountOnce() {
	for ; len(j.pending) > 0 && j.held.Number < len(j.Wordings); j.pending = j.pending[1:] {
		step := j.newStep(j.pending[0])
		if step.Change != archive.Moved {
			later := j.Wordings[j.held.Number:]
			i := slices.IndexFunc(later, func(w *Wording) bool { return worddiff.SameWords(w.Text, step.Text) })
			if i < 0 || step.Change != archive.Reworded {
				return
			}
			j.held = later[i]
		}
		// The words are known already, but a change of file is still worth telling.
		if step.Moved() {
			step.Change = archive.Moved
			j.add(step)
		}
	}
}

// unsharedEditsLapse is rule 4. Once the old copy is deleted, the new home's words
// are all that the docs say, so the deleting commit is what brings them back. The
// rule is not needed if the new home has a commit of its own by that day.
func (j *joining) unsharedEditsLapse() {
	deletion, last := j.move.Left, j.Steps[len(j.Steps)-1]
	if deletion == nil || worddiff.SameWords(last.Wording.Text, j.held.Text) {
		return
	}
	if len(j.pending) > 0 && !archive.DayOf(j.pending[0].Date).After(deletion.Day) {
		return
	}
	lapse := *deletion
	lapse.Change, lapse.Text, lapse.Place = archive.Reworded, j.held.Text, last.Place
	j.add(&lapse)
}

// restAreStepsOfTheirOwn is rule 5.
func (j *joining) restAreStepsOfTheirOwn() {
	for _, revision := range j.pending {
		j.add(j.newStep(revision))
	}
}

// inLatestHome returns the last wording with the given text that the paragraph had
// in the repository where its history so far ends, or nil.
func (j *joining) inLatestHome(text string) *Wording {
	for _, step := range slices.Backward(j.Steps) {
		if step.Place.Repo != j.Steps[len(j.Steps)-1].Place.Repo {
			break
		}
		if worddiff.SameWords(step.Wording.Text, text) {
			return step.Wording
		}
	}
	return nil
}

// newStep makes the step that would follow the last one, without adding it.
func (j *joining) newStep(revision archive.Revision) *Step {
	step := &Step{
		Revision: revision, Day: archive.DayOf(revision.Date),
		Place: Place{source.RepoName(j.home.Repo), revision.Path}, repoURL: j.home.URL,
	}
	if n := len(j.Steps); n > 0 && j.Steps[n-1].Place != step.Place && revision.Change != archive.Removed {
		step.From = j.Steps[n-1].Place
	}
	return step
}

// add appends a step, and a wording too if the step brings new words.
func (j *joining) add(step *Step) {
	if n := len(j.Wordings); n > 0 {
		step.Wording = j.Wordings[n-1]
	}
	keepsWords := step.Change == archive.Removed || step.Change == archive.Moved
	if step.Wording == nil || !keepsWords && !worddiff.SameWords(step.Wording.Text, step.Text) {
		step.Wording = &Wording{
			Number: len(j.Wordings) + 1, Text: step.Text, Step: step, Previous: step.Wording,
			Kind: j.home.Kind, Language: j.home.Language,
		}
		j.Wordings = append(j.Wordings, step.Wording)
	}
	j.Steps = append(j.Steps, step)
}
