package draft

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// A draft of a dozen chapters or so can be read in one go; the writer adds more.
const (
	// The threads share sharedRemarks on the paragraph evenly, within these limits for each.
	sharedRemarks, fewestRemarks, mostRemarks = 18, 3, 8
	maxAnswers                                = 7
	maxSilences                               = 3
	// shortestSilence is a quarter of a year, half of archive.ShortestSilence. A
	// draft offers more than a story needs, since a chapter is easy to delete.
	shortestSilence = 90 * 24 * time.Hour
	// answerWords sets an answer apart from "Mine does the same."
	answerWords = 8
	// A comment within closingTime of a closing, by the person who closed, is taken
	// for their reason.
	closingTime = time.Hour
	// A pull request of up to narrowLines is about one paragraph, and so is all that is said in it.
	narrowLines = 12
)

// An outliner chooses the cards of one thread. A post is quoted at most once, so of two
// rules that would choose it, the one that runs first wins.
type outliner struct {
	*Thread
	replies []*post
	// quotes holds what each post would give a card. A post with no whole sentence has none.
	quotes map[*post]*Quote
	taken  map[*post]bool
	cards  []*Card
}

// Outline chooses the chapters and the leads. The comment of the story's own thread
// with the given ID, if any, has a card whatever it says.
func (s *Story) Outline(commentID string) {
	var wordings, said []*Card
	for _, p := range s.Paragraphs {
		wordings = append(wordings, s.wordingCards(p)...)
	}
	if s.Own != nil {
		s.topic.add(s.Own.Title, keptWeight)
	}
	for _, t := range s.Threads {
		o := &outliner{Thread: t, replies: t.replies(), quotes: map[*post]*Quote{}, taken: map[*post]bool{}}
		for _, p := range t.posts {
			o.quotes[p] = t.quote(p, s.topic, s.isWording)
		}
		brought := slices.DeleteFunc(slices.Clone(wordings), func(c *Card) bool { return c.thread != t })
		room := min(mostRemarks, max(fewestRemarks, sharedRemarks/len(s.Threads)))
		if t == s.Own {
			o.outlineOwn(commentID, brought, len(s.Paragraphs) > 0)
		} else {
			o.outlineRelated(room, brought)
		}
		said = append(said, o.cards...)
	}
	cards := slices.Concat(said, wordings)
	dateByWriting(cards)
	s.Chapters = chaptersOf(cards)
	s.findLeads()
}

// outlineOwn tells the whole of a thread. Brought holds the cards of the wordings that it brought.
func (o *outliner) outlineOwn(commentID string, brought []*Card, hasParagraphs bool) {
	o.cards = append(o.cards, o.opening())
	if p := o.post(commentID); p != nil && !o.taken[p] {
		o.quotes[p] = cmp.Or(o.quotes[p], o.wholeQuote(p))
		o.add(p, asked)
	}
	o.addEndings(brought)
	o.addSilences()
	o.addLastWord()
	remarks := 0
	if hasParagraphs {
		remarks = o.addRemarks(mostRemarks, onItsTopic)
	}
	o.addAnswers(maxAnswers-remarks, hasParagraphs)
}

// outlineRelated tells what a thread has to do with the paragraph.
func (o *outliner) outlineRelated(room int, brought []*Card) {
	edits := len(brought) > 0 || o.Proposes != ""
	first, within := o.opening(), onItsTopic
	switch {
	case o.Pull != nil && !edits && !slices.ContainsFunc(o.posts, isOnItsLine):
		// It proposes something else, so neither the proposal nor its fate belongs to the story.
		if first.Quote != nil && first.post.mention != nil {
			o.cards = append(o.cards, o.card(first.post, remark))
		}
		o.addRemarks(room, onlyMentions)
		return
	case len(brought) > 0 && brought[0].role == role(archive.Born):
		// The first review of a new page is of all of it, and seldom a dispute.
		room, within = fewestRemarks, onlyMentions
	case edits && o.Pull != nil && o.Pull.Files == 1 && o.Pull.Additions+o.Pull.Deletions <= narrowLines,
		o.Pull == nil && first.post != nil && first.post.mention != nil:
		within = allReplies
	}
	if o.addRemarks(room, within) > 0 || len(brought) == 0 || first.Quote != nil && slices.ContainsFunc(brought, isWeighty) {
		o.cards = slices.Insert(o.cards, 0, first)
		if len(brought) == 0 {
			o.addEndings(nil)
		}
		return
	}
	// A small change that nobody disputed is one chapter, with its author's reason if there is one.
	if first.Quote == nil {
		first.Event = o.Ref.String() + " merged"
	}
	brought[0].then = append(brought[0].then, first)
}

// isOnItsLine reports whether a post is a review comment that speaks of the story's paragraph.
func isOnItsLine(p *post) bool { return p.mention != nil && p.Diff != nil }

// isWeighty reports whether a change of wording is more than a word or two.
func isWeighty(change *Card) bool {
	return change.role == reverted || change.Wording != nil && change.Wording.Growth != 0
}

// opening returns the card of the opening post, or of the bare fact where that has no whole sentence.
func (o *outliner) opening() *Card {
	card := &Card{role: opening, at: o.Opened(), thread: o.Thread, login: o.Comments[0].Author, post: o.post(source.Opening)}
	if card.Quote, o.taken[card.post] = o.quotes[card.post], true; card.Quote == nil {
		card.Event = o.Ref.String() + " opened"
	}
	return card
}

// isFree reports whether a post has something to quote, and no card yet.
func (o *outliner) isFree(p *post) bool { return o.quotes[p] != nil && !o.taken[p] }

func (o *outliner) card(p *post, why role) *Card {
	o.taken[p] = true
	return &Card{role: why, at: p.Created, thread: o.Thread, login: p.Author, post: p, Quote: o.quotes[p]}
}

// add gives a post a card, if it is free, and returns the card or nil.
func (o *outliner) add(p *post, why role) *Card {
	if !o.isFree(p) {
		return nil
	}
	o.cards = append(o.cards, o.card(p, why))
	return o.cards[len(o.cards)-1]
}

// addEndings adds each close, merge and reopening, with what its author said then. A merge
// goes into the chapter of the last wording that it brought.
func (o *outliner) addEndings(brought []*Card) {
	total, seen := map[archive.EventKind]int{}, map[archive.EventKind]int{}
	for _, e := range o.Events {
		total[e.Kind]++
	}
	for _, e := range o.Events {
		seen[e.Kind]++
		// GitHub closes what it merges; that is one ending, not two.
		merged := e.Kind == archive.EventClosed && o.State == archive.StateMerged && seen[e.Kind] == total[e.Kind]
		if merged || !e.ChangesState() {
			continue
		}
		ending := &Card{role: role(e.Kind), at: e.At, thread: o.Thread, login: e.Actor}
		ending.Event = fmt.Sprintf("%s %s on=%s", o.Ref, e.Kind, diag.Day(e.At.UTC()))
		if total[e.Kind] > 1 {
			ending.Event = fmt.Sprintf("%s %s nth=%d", o.Ref, e.Kind, seen[e.Kind])
		}
		for _, p := range slices.Backward(o.posts) {
			if p.Author == e.Actor && p.Diff == nil && o.isFree(p) && p.Created.Sub(e.At).Abs() <= closingTime {
				ending.then = []*Card{o.card(p, ending.role)}
				break
			}
		}
		if e.Kind == archive.EventMerged && len(brought) > 0 {
			latest := slices.SortedStableFunc(slices.Values(brought), byTime)[len(brought)-1]
			latest.then = append([]*Card{ending}, ending.then...)
		} else {
			o.cards = append(o.cards, ending)
		}
	}
}
