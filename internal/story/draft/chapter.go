package draft

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
)

const (
	// A chapter holds an exchange of up to maxExchange comments, each within a week of the one before.
	maxExchange = 4
	exchangeGap = 7 * 24 * time.Hour
)

// A role is the reason for a card: one of these, an archive.EventKind or an archive.Change.
// The templates have titles for each.
type role string

const (
	opening      role = "opening"
	asked        role = "asked" // the comment whose address the writer gave
	remark       role = "remark"
	afterSilence role = "after-silence"
	last         role = "last"
	reverted     role = "reverted" // a wording that the paragraph has had before
)

// A Card is one directive: a quotation, a wording or an event.
type Card struct {
	Quote   *Quote
	Wording *Wording
	// Event holds the arguments of an event directive.
	Event string

	role role
	at   time.Time
	// since is when the silence began that this card ends.
	since time.Time
	// thread is where it happened. That of a wording is its pull request, or nil.
	thread *Thread
	// login is who acted in the thread, and who the author of a commit.
	login, who string
	post       *post
	// change names the pull request or the commit that changed a paragraph.
	change string
	// then holds the cards that follow this one in its chapter, whatever their time.
	then []*Card
}

// A Chapter is one move in the dispute: a proposal, an exchange of comments, or an outcome.
type Chapter struct {
	// Role, At, Since and Thread are those of its first card.
	Role      role
	At, Since time.Time
	Thread    *Thread
	Cards     []*Card
	// First and Last mark the first and the last exchange in a thread, and Newcomers one
	// in which nobody has spoken before.
	First, Last, Newcomers bool
}

func byTime(a, b *Card) int { return a.at.Compare(b.at) }

// chaptersOf puts cards in the order of events, and joins those that make one move.
func chaptersOf(cards []*Card) []*Chapter {
	slices.SortStableFunc(cards, byTime)
	var chapters []*Chapter
	var before *Card
	for _, card := range cards {
		if before == nil || !chapters[len(chapters)-1].takes(card, before) {
			chapters = append(chapters, &Chapter{Role: card.role, At: card.at.UTC(), Since: card.since, Thread: card.thread})
		}
		c := chapters[len(chapters)-1]
		c.Cards, before = append(append(c.Cards, card), card.then...), card
	}
	spoke, latest := map[string]bool{}, map[*Thread]*Chapter{}
	for _, c := range chapters {
		c.Newcomers = !slices.ContainsFunc(c.Cards, func(card *Card) bool { return spoke[card.login] })
		for _, card := range c.Cards {
			spoke[card.login] = card.login != ""
		}
		if c.isExchange() {
			c.First, latest[c.Thread] = latest[c.Thread] == nil, c
		}
	}
	for _, c := range latest {
		c.Last = true
	}
	return chapters
}

// takes reports whether a card goes on with the chapter, whose latest card is given.
func (c *Chapter) takes(card, before *Card) bool {
	if card.change != "" {
		return card.change == before.change && card.role != reverted && card.role != role(archive.Removed)
	}
	return card.role == remark && c.isExchange() && card.thread == c.Thread && len(c.Cards) < maxExchange &&
		card.at.Sub(before.at) <= exchangeGap
}

func (c *Chapter) isExchange() bool {
	return slices.Contains([]role{remark, asked, afterSilence, last}, c.Role)
}

// OnLine reports whether the chapter opens with a review comment that speaks of the story's paragraph.
func (c *Chapter) OnLine() bool { return c.Mentions() && isOnItsLine(c.Cards[0].post) }

// Mentions reports whether the chapter opens with any comment that speaks of it.
func (c *Chapter) Mentions() bool { return c.Cards[0].post != nil && c.Cards[0].post.mention != nil }

// OfTeam reports whether the chapter opens with the words of a maintainer who did not open the thread.
func (c *Chapter) OfTeam() bool {
	p := c.Cards[0].post
	return p != nil && p.Author != c.Thread.Comments[0].Author && c.Thread.maintains(p)
}

// Wording is the one that the chapter opens with, or nil.
func (c *Chapter) Wording() *Wording { return c.Cards[0].Wording }
