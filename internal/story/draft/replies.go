package draft

import (
	"cmp"
	"math"
	"slices"

	"letopis/internal/history/archive"
)

// This file has the rules by which an outliner chooses among a thread's replies.

// A reach says which replies count as speaking of the paragraph besides the mentions: those
// whose words weigh at least so much on its topic.
type reach int

const (
	allReplies   reach = 0
	onItsTopic   reach = onTopic
	onlyMentions reach = math.MaxInt
)

// addRemarks adds up to room of the replies that speak of the paragraph, and returns how many.
// Each person is heard once, from their first remark, before anyone is
// heard again, so that a dispute keeps both its sides.
func (o *outliner) addRemarks(room int, within reach) int {
	remarks := slices.DeleteFunc(slices.Clone(o.replies), func(p *post) bool {
		return !o.isFree(p) || p.words < answerWords ||
			p.mention == nil && (p.Diff != nil || o.quotes[p].weight < int(within))
	})
	added, spoke := 0, map[string]bool{}
	take := func(p *post) {
		if added < room && o.add(p, remark) != nil {
			added, spoke[p.Author] = added+1, true
		}
	}
	for _, p := range remarks {
		if p.mention != nil && !spoke[p.Author] {
			take(p)
		}
	}
	// Length counts too, since a reason takes more words than an agreement.
	worth := func(p *post) int { return o.quotes[p].weight + min(p.words, 2*mostWords)/answerWords }
	slices.SortStableFunc(remarks, func(a, b *post) int { return worth(b) - worth(a) })
	for _, p := range remarks {
		take(p)
	}
	return added
}

// addSilences adds the replies on both sides of the longest silences.
func (o *outliner) addSilences() {
	// A bot's comment or a change of title gives a draft nothing to quote, so the
	// silences are those of the thread without them.
	talk := archive.Thread{Comments: []archive.Comment{o.Comments[0]}}
	for _, p := range o.replies {
		talk.Comments = append(talk.Comments, *p.Comment)
	}
	talk.Events = slices.DeleteFunc(slices.Clone(o.Events), func(e archive.Event) bool { return !e.ChangesState() })
	silences := talk.Silences(shortestSilence, talk.Comments[0].Created)
	slices.SortStableFunc(silences, func(a, b archive.Stretch) int { return cmp.Compare(b.Length(), a.Length()) })

	var breakers []int
	for _, silence := range silences {
		// A silence that a closing ended is broken by the comment that came with it.
		i := slices.IndexFunc(o.replies, func(p *post) bool { return !p.Created.Before(silence.To) })
		if i >= 0 && o.replies[i].Created.Sub(silence.To) <= closingTime && len(breakers) < maxSilences {
			if card := o.add(o.replies[i], afterSilence); card != nil {
				card.since = silence.From
			}
			breakers = append(breakers, i)
		}
	}
	for _, i := range breakers {
		if i > 0 {
			o.add(o.replies[i-1], remark)
		}
	}
}

// addAnswers adds the thread's first answer, and then up to room in all. It takes each
// maintainer's first answer, then each maintainer's longest remaining one, and then the
// longest of each other person. A story of a paragraph leaves out the review of other lines.
func (o *outliner) addAnswers(room int, hasParagraphs bool) {
	answers := slices.DeleteFunc(slices.Clone(o.replies), func(p *post) bool {
		return p.words < answerWords || hasParagraphs && p.Diff != nil && p.mention == nil
	})
	// Whoever opened the thread is heard again only in reply to someone.
	for len(answers) > 0 && answers[0].Author == o.Comments[0].Author {
		answers = answers[1:]
	}
	if len(answers) > 0 && !o.maintains(answers[0]) && o.add(answers[0], remark) != nil {
		room--
	}
	longest := slices.SortedStableFunc(slices.Values(answers), func(a, b *post) int { return b.words - a.words })
	onePerPerson := func(posts []*post, ofMaintainers bool) {
		spoke := map[string]bool{}
		for _, p := range posts {
			if room > 0 && !spoke[p.Author] && o.maintains(p) == ofMaintainers && o.add(p, remark) != nil {
				spoke[p.Author] = true
				room--
			}
		}
	}
	onePerPerson(answers, true)
	onePerPerson(longest, true)
	onePerPerson(longest, false)
}

// addLastWord adds the latest comment, unless an ending comes after it or it is the only one.
func (o *outliner) addLastWord() {
	if len(o.replies) < 2 {
		return
	}
	latest := o.replies[len(o.replies)-1]
	if latest.Diff == nil && (o.State == archive.StateOpen || !o.OpenAt(latest.Created) && latest.words >= answerWords) {
		o.add(latest, last)
	}
}
