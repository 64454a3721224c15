package cite

import (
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

	Homes []page.Home
	// Checked is the day on which the latest home was last fetched, or zero.
	Checked time.Time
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
	// Day is the author's day, in the commit's own offset. For the day on which readers
	// got the change, see LandedDay.
	Day time.Time
	// GitAuthor is the name that git has, if whoever lays out the page has put the
	// writer's name for the person in Author.
	GitAuthor string
	// From is zero unless the step took the paragraph from another place.
	From, Place Place
	// Wording is the one in force after the step. For a removal, it is the one removed.
	Wording *Wording
	// Left is the other half of a move between Homes: the commit that deleted
	// the old copy, if one did.
	Left *Step

	repoURL source.RepoURL
	// onGitHub says that the repository's server is known to have pull requests.
	onGitHub bool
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
func (s *Step) ShortCommit() string { return s.Commit[:min(len(s.Commit), source.ShortHash)] }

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
	if s.Pull == 0 || !s.onGitHub {
		return ""
	}
	return s.repoURL.Pull(s.Pull)
}

// A Wording is one text that a paragraph had.
type Wording struct {
	// Number counts from 1.
	Number int
	Text   string
	// Kind and Language are those of the home in which it was written.
	Kind     archive.BlockKind
	Language string
	// Step is the commit that brought it.
	Step *Step
	// Previous is nil for the first.
	Previous *Wording
	// Moves are the steps that took it elsewhere, or removed it.
	Moves []*Step
	// NeverInForce says that it landed together with the change that replaced it.
	NeverInForce bool

	// Label and Anchor are left empty for whoever lays out the page. They are the
	// writer's name for the wording, and the id of the card that shows it.
	Label, Anchor string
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

// loadParagraph reads a paragraph's homes, and joins them if all are fetched.
func (c *checker) loadParagraph(named page.Paragraph) *Paragraph {
	p := &Paragraph{Name: named.Name, Homes: named.Homes}
	var lineages []*archive.Lineage
	for _, home := range named.Homes {
		lineage, err := c.archive.Lineage(home.Home)
		if err == nil && lineage != nil {
			p.Checked, err = c.archive.LineageChecked(home.Home)
		}
		switch {
		case err != nil:
			c.report(home.Pos, err)
		case lineage == nil || len(lineage.Revisions) == 0:
			c.result.Missing = append(c.result.Missing, Use{home.Pos, home.Ref()})
		default:
			lineages = append(lineages, lineage)
			c.noteChecked(p.Checked)
		}
	}
	if len(lineages) == len(named.Homes) {
		for _, lineage := range lineages {
			p.join(lineage)
		}
		p.markNeverInForce()
		for _, step := range p.Steps {
			if step.Moved() || step.Change == archive.Removed {
				step.Wording.Moves = append(step.Wording.Moves, step)
			}
		}
	}
	return p
}

// writtenBy returns the wording that a step's own commit put in its file. That is
// usually the step's Wording. But a new home may lag behind the old one, and then
// its commit holds an earlier wording than the one in force.
func (p *Paragraph) writtenBy(step *Step) *Wording {
	for _, w := range slices.Backward(p.Wordings[:step.Wording.Number]) {
		if worddiff.SameWords(w.Text, step.Text) {
			return w
		}
	}
	return step.Wording
}

// lastWritten returns the last step, by ancestry, written by the end of the day; nil
// before the paragraph was written. A move counts only once its wording exists,
// since a new home may open before the old one's last edit.
func (p *Paragraph) lastWritten(on time.Time) *Step {
	for _, step := range slices.Backward(p.Steps) {
		if !step.Day.After(on) && !step.Wording.Step.Day.After(on) {
			return step
		}
	}
	return nil
}
