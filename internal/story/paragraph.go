package story

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/document"
	"letopis/internal/text/worddiff"
)

// A Paragraph is a paragraph's history, joined across its homes.
type Paragraph struct {
	Name string
	// Wordings and Steps are empty until every home is fetched: with a home
	// missing, neither the numbers nor the diffs would be true.
	Wordings []*Wording
	// Steps are ordered by ancestry, and home by home.
	Steps []*Step

	homes   []page.Home
	checked time.Time
}

// Fetched reports whether the archive holds every home.
func (p *Paragraph) Fetched() bool { return len(p.Wordings) > 0 }

// A Place is where a paragraph stood.
type Place struct{ Repo, Path string }

// File is the last part of the path.
func (p Place) File() string { return path.Base(p.Path) }

// A Step is one commit of a joined history.
type Step struct {
	archive.Revision
	// Day is the author's day, in the commit's own offset.
	Day time.Time
	// From is zero unless the step took the paragraph from another place.
	From, Place Place
	// Wording is in force after the step, or is the one removed.
	Wording *Wording
	// Left is the other half of a move between homes: the commit that deleted
	// the old copy, if one did.
	Left *Step

	repoURL source.RepoURL
}

// Moved reports whether the step changed the paragraph's place.
func (s *Step) Moved() bool { return s.From != Place{} }

// Route says where a move was from and to, as briefly as tells them apart: the
// repositories, or the paths without the folders that they share.
func (s *Step) Route() string {
	if s.From.Repo != s.Place.Repo {
		return s.From.Repo + " → " + s.Place.Repo
	}
	from, to := strings.Split(s.From.Path, "/"), strings.Split(s.Place.Path, "/")
	for len(from) > 1 && len(to) > 1 && from[0] == to[0] {
		from, to = from[1:], to[1:]
	}
	return path.Join(from...) + " → " + path.Join(to...)
}

// ShortCommit is the hash as git abbreviates it.
func (s *Step) ShortCommit() string { return s.Commit[:min(len(s.Commit), shortHash)] }

const shortHash = 7

// CommitURL is empty for a repository with no web address, and for a commit that
// a force-push took away.
func (s *Step) CommitURL() string {
	if !s.Dropped.IsZero() {
		return ""
	}
	return s.repoURL.Commit(s.Commit)
}

// PullURL is empty unless the commit names a pull request that has an address.
func (s *Step) PullURL() string {
	if s.Pull == 0 {
		return ""
	}
	return s.repoURL.Pull(s.Pull)
}

// A Wording is one text that a paragraph had.
type Wording struct {
	// Number counts from 1.
	Number int
	Text   string
	// Step is the commit that brought it.
	Step *Step
	// Previous is nil for the first.
	Previous *Wording
	// Label is the label= of the first revision card that gives one.
	Label string
	// Anchor is the id of the place on the page that shows it, or empty.
	Anchor string
}

// Lang guesses the wording's language.
func (w *Wording) Lang() string { return document.GuessLang(w.Text) }

// Changes is the word diff against the wording before; for the first, its text.
func (w *Wording) Changes() []worddiff.Edit {
	if w.Previous == nil {
		return []worddiff.Edit{{Op: worddiff.Keep, Text: w.Text}}
	}
	return worddiff.Diff(w.Previous.Text, w.Text)
}

func (b *builder) loadParagraph(named page.Paragraph) *Paragraph {
	p := &Paragraph{Name: named.Name, homes: named.Homes}
	var lineages []*archive.Lineage
	for _, home := range named.Homes {
		lineage, err := b.archive.Lineage(home.Home)
		if err == nil && lineage != nil {
			p.checked, err = b.archive.LineageChecked(home.Home)
		}
		switch {
		case err != nil:
			b.report(home.Pos, err)
		case lineage == nil || len(lineage.Revisions) == 0:
			b.timeline.Missing = append(b.timeline.Missing, Missing{home.Pos, home.String()})
		default:
			lineages = append(lineages, lineage)
			b.noteChecked(p.checked)
		}
	}
	if len(lineages) == len(named.Homes) {
		for _, lineage := range lineages {
			p.join(lineage)
		}
	}
	for _, step := range p.Steps {
		step.Author = cmp.Or(b.page.People[strings.ToLower(step.Author)].Name, step.Author)
	}
	return p
}

// join adds the next home's history. If the home begins with a wording that
// the last one had, that is one move, and the last one's removal is its other
// half.
func (p *Paragraph) join(home *archive.Lineage) {
	revisions := home.Revisions
	if copied := p.lastWordingLike(revisions[0].Text); copied != nil {
		move := p.newStep(home, revisions[0])
		move.Change, move.Wording = archive.Moved, p.Wordings[len(p.Wordings)-1]
		if last := p.Steps[len(p.Steps)-1]; last.Change == archive.Removed {
			move.Left, p.Steps = last, p.Steps[:len(p.Steps)-1]
		}
		p.Steps = append(p.Steps, move)
		var held string
		revisions, held = p.catchUp(home, copied, revisions[1:])
		if left := move.Left; left != nil && (len(revisions) == 0 || dayOf(revisions[0].Date).After(left.Day)) {
			p.fallBack(left, held)
		}
	}
	for _, revision := range revisions {
		p.add(p.newStep(home, revision))
	}
}

// catchUp passes over the edits that a new home took from the old while both
// lived, keeping only its moves. It returns the revisions after those, and the
// words that the new home held by then.
func (p *Paragraph) catchUp(home *archive.Lineage, held *Wording, revisions []archive.Revision) ([]archive.Revision, string) {
	for ; len(revisions) > 0 && held.Number < len(p.Wordings); revisions = revisions[1:] {
		step := p.newStep(home, revisions[0])
		if step.Change != archive.Moved {
			later := p.Wordings[held.Number:]
			i := slices.IndexFunc(later, func(w *Wording) bool { return worddiff.SameWords(w.Text, step.Text) })
			if i < 0 || step.Change != archive.Reworded {
				break
			}
			held = later[i]
		}
		if step.Moved() {
			step.Change = archive.Moved
			p.add(step)
		}
	}
	return revisions, held.Text
}

// fallBack brings back the new home's words if it never took the old one's last
// edits: once the old copy is deleted, they are all that the docs say.
func (p *Paragraph) fallBack(left *Step, held string) {
	last := p.Steps[len(p.Steps)-1]
	if worddiff.SameWords(last.Wording.Text, held) {
		return
	}
	back := *left
	back.Change, back.Text, back.Place = archive.Reworded, held, last.Place
	p.add(&back)
}

// leaves returns the wording that a step's own commit left, which in a new home
// that lags behind the old one is not the wording in force.
func (p *Paragraph) leaves(step *Step) *Wording {
	for _, w := range slices.Backward(p.Wordings[:step.Wording.Number]) {
		if worddiff.SameWords(w.Text, step.Text) {
			return w
		}
	}
	return step.Wording
}

// lastWordingLike finds a text among the wordings that the latest home had.
func (p *Paragraph) lastWordingLike(text string) *Wording {
	for _, step := range slices.Backward(p.Steps) {
		if step.Place.Repo != p.Steps[len(p.Steps)-1].Place.Repo {
			break
		}
		if worddiff.SameWords(step.Wording.Text, text) {
			return step.Wording
		}
	}
	return nil
}

func (p *Paragraph) newStep(home *archive.Lineage, revision archive.Revision) *Step {
	step := &Step{Revision: revision, Day: dayOf(revision.Date), Place: Place{source.RepoName(home.Repo), revision.Path}, repoURL: home.URL}
	if n := len(p.Steps); n > 0 && p.Steps[n-1].Place != step.Place && revision.Change != archive.Removed {
		step.From = p.Steps[n-1].Place
	}
	return step
}

// add appends a step, and a wording if the step brings new words.
func (p *Paragraph) add(step *Step) {
	if n := len(p.Wordings); n > 0 {
		step.Wording = p.Wordings[n-1]
	}
	keepsWords := step.Change == archive.Removed || step.Change == archive.Moved
	if step.Wording == nil || !keepsWords && !worddiff.SameWords(step.Wording.Text, step.Text) {
		step.Wording = &Wording{Number: len(p.Wordings) + 1, Text: step.Text, Step: step, Previous: step.Wording}
		p.Wordings = append(p.Wordings, step.Wording)
	}
	p.Steps = append(p.Steps, step)
}

// inForce returns the last step, by ancestry, made by the end of the day; nil
// before the paragraph was written. A move counts only once its wording exists,
// since a new home may open before the old one's last edit.
func (p *Paragraph) inForce(on time.Time) *Step {
	for _, step := range slices.Backward(p.Steps) {
		if !step.Day.After(on) && !step.Wording.Step.Day.After(on) {
			return step
		}
	}
	return nil
}

// wordingOn returns what the paragraph said at the end of the day, or nil.
func (p *Paragraph) wordingOn(on time.Time) *Wording {
	if step := p.inForce(on); step != nil && step.Change != archive.Removed {
		return step.Wording
	}
	return nil
}
