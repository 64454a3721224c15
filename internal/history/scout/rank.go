package scout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
)

// A Lead is a paragraph that may make a story, with the counts that say why.
type Lead struct {
	*Paragraph
	// Score orders the leads of one manual, and has no other meaning.
	Score float64
	// Wordings counts every wording, as blame does.
	Wordings int
	// Rewrites holds the last revision of each change of meaning, which a typo or a mass edit is not.
	// A removal is one, if the paragraph had been discussed.
	Rewrites []archive.Revision
	// Turns counts those of them that changed a word such as "must" or "not", and Reverts those
	// that brought back an earlier wording.
	Turns, Reverts int
	// Threads are those that rewrote it, tried to, or spoke of it, in the order of their opening.
	Threads []*discussion.Thread
	// Comments counts the comments on it since it was published, but for those on the correction
	// of a typo, and People their authors. FirstReview counts those from before.
	Comments, People, FirstReview int
	// Discussions counts the threads in which those comments are.
	Discussions int
	// Failed counts the pull requests that tried to change its meaning and were closed unmerged.
	Failed int
	// Longest is the thread that stood open for longest after it spoke of the paragraph, if
	// one did for a year. Years is for how many whole years.
	Longest *discussion.Thread
	Years   int
}

// These are the points of each rule. Counts enter by their square roots, so that a paragraph
// with a little of everything comes before one with a great deal of one thing.
const (
	rewritePoints     = 2
	turnPoints        = 2
	revertPoints      = 4
	discussionPoints  = 2
	commentPoints     = 1.5
	personPoints      = 1.5
	failedPoints      = 2
	yearPoints        = 1
	firstReviewPoints = 0.25
	// A bonus for both a change and a discussion between people, since a story needs the two.
	bothPoints = 3
	// Code, headings and rows of tables change often, and are seldom what an argument is about.
	notProseShare = 0.4
	// One dispute often runs through several paragraphs. All but the best of them are scaled down.
	repeatShare = 0.7
)

// Rank returns the paragraphs that have something to tell, standing or removed, best first. Give it the
// whole manual, since a mass edit is known by how much else it changed. A thread that is still
// open is measured up to now, which is when the threads were last read.
func Rank(manual []*Paragraph, now time.Time) []Lead {
	all, changes := census{}, make([][]change, len(manual))
	removals := map[int64]int{} // by landing
	for i, p := range manual {
		changes[i] = changesOf(p.Revisions)
		for _, c := range changes[i] {
			all.add(p, c)
		}
		if p.Removed() {
			removals[p.last().Reached().Unix()]++
		}
	}
	var leads []Lead
	for i, p := range manual {
		// Skip a paragraph that lives on elsewhere, and a draft that was removed at once.
		if p.Gone && (!p.Removed() || p.last().Reached().Sub(p.Revisions[0].Reached()) < settling) {
			continue
		}
		l := Lead{Paragraph: p}
		l.countComments(proofreadings(p, changes[i]), now)
		l.countChanges(slices.DeleteFunc(changes[i], all.isMass))
		l.countAttempts()
		if p.Removed() && removals[p.last().Reached().Unix()] < massParagraphs {
			l.countRemoval()
		}
		if len(l.Rewrites)+l.Comments+l.Failed > 0 {
			slices.SortStableFunc(l.Threads, func(a, b *discussion.Thread) int { return a.Opened.Compare(b.Opened) })
			l.Score = l.score()
			leads = append(leads, l)
		}
	}
	bestFirst := func(a, b Lead) int { return cmp.Compare(b.Score, a.Score) }
	slices.SortStableFunc(leads, bestFirst)
	demoteRepeats(leads)
	slices.SortStableFunc(leads, bestFirst)
	return leads
}

// demoteRepeats lowers the score of each lead whose threads and commits all belong to better ones.
func demoteRepeats(leads []Lead) {
	told := map[string]bool{}
	for i, l := range leads {
		before := len(told)
		for _, t := range l.Threads {
			told[t.Name] = true
		}
		for _, r := range l.Rewrites {
			if l.Pulls[r.Pull] == nil {
				told[r.Commit] = true
			}
		}
		if len(told) == before {
			leads[i].Score *= repeatShare
		}
	}
}

func (l *Lead) score() float64 {
	root := func(count int) float64 { return math.Sqrt(float64(count)) }
	score := rewritePoints*root(len(l.Rewrites)) + turnPoints*root(l.Turns) + revertPoints*root(l.Reverts) +
		discussionPoints*root(l.Discussions) + commentPoints*root(l.Comments) + personPoints*root(l.People) +
		failedPoints*root(l.Failed) + yearPoints*root(l.Years) + firstReviewPoints*root(l.FirstReview)
	if len(l.Rewrites)+l.Failed > 0 && l.People > 1 {
		score += bothPoints
	}
	if l.Kind != archive.KindParagraph || strings.Contains(l.Text(), " | ") {
		score *= notProseShare
	}
	return score
}
