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

// A draft of about a dozen chapters can be read in one go; the writer adds more.
const (
	maxAnswers  = 6
	maxSilences = 3
	// shortestSilence is a quarter of a year, half of archive.ShortestSilence. A
	// draft offers more than a story needs, since a chapter is easy to delete.
	shortestSilence = 90 * 24 * time.Hour
	// answerWords sets an answer apart from "Thanks!" and "Concept ACK".
	answerWords = 8
	// A comment within closingTime of a closing, by the person who closed, is taken
	// for their reason.
	closingTime = time.Hour
)

// An outliner chooses the chapters. A post is quoted at most once, so of two
// rules that would choose it, the one that runs first wins.
type outliner struct {
	*Story
	// replies are the posts by people, after the opening one, that nobody hid.
	replies []*post
	taken   map[*post]bool
}

// Outline chooses the thread's chapters and its leads. The comment with the
// given ID, if any, has a chapter whatever it says.
func (s *Story) Outline(commentID string) {
	o := &outliner{Story: s, taken: map[*post]bool{}}
	first := &Chapter{Role: opening, At: s.Opened(), login: s.Thread.Comments[0].Author, Event: s.Ref.String() + " opened"}
	s.Chapters = append(s.Chapters, first)
	for _, p := range s.posts {
		if p.ID == source.Opening {
			first.Quote, first.Event, o.taken[p] = s.quote(p), "", true
		} else if p.Hidden == "" && !archive.IsBot(p.Author) {
			o.replies = append(o.replies, p)
		}
	}
	o.addEndings()
	o.addSilences()
	asked := s.Thread.Comment(commentID)
	if i := slices.IndexFunc(s.posts, func(p *post) bool { return p.Comment == asked }); i >= 0 {
		o.add(s.posts[i], Chapter{Role: named})
	}
	o.addAnswers()
	o.addLastWord()
	slices.SortStableFunc(s.Chapters, func(a, b *Chapter) int { return a.At.Compare(b.At) })
	met := map[string]bool{}
	for _, c := range s.Chapters {
		c.Again, met[c.login] = c.login != "" && met[c.login], true
	}
	s.findLeads()
}

func (o *outliner) add(p *post, chapter Chapter) {
	if !o.taken[p] {
		o.taken[p] = true
		chapter.At, chapter.login, chapter.Quote = p.Created, p.Author, o.quote(p)
		o.Chapters = append(o.Chapters, &chapter)
	}
}

// addEndings adds each close, merge and reopening, with what its author said then.
func (o *outliner) addEndings() {
	total, seen := map[archive.EventKind]int{}, map[archive.EventKind]int{}
	for _, e := range o.Thread.Events {
		total[e.Kind]++
	}
	for _, e := range o.Thread.Events {
		seen[e.Kind]++
		// GitHub closes what it merges; that is one ending, not two.
		merged := e.Kind == archive.EventClosed && o.Thread.State == archive.StateMerged && seen[e.Kind] == total[e.Kind]
		if merged || !e.ChangesState() {
			continue
		}
		chapter := &Chapter{Role: role(e.Kind), At: e.At, login: e.Actor}
		chapter.Event = fmt.Sprintf("%s %s on=%s", o.Ref, e.Kind, diag.Day(e.At.UTC()))
		if total[e.Kind] > 1 {
			chapter.Event = fmt.Sprintf("%s %s nth=%d", o.Ref, e.Kind, seen[e.Kind])
		}
		for _, p := range slices.Backward(o.posts) {
			if p.Author == e.Actor && !o.taken[p] && p.Created.Sub(e.At).Abs() <= closingTime {
				chapter.Quote, o.taken[p] = o.quote(p), true
				break
			}
		}
		o.Chapters = append(o.Chapters, chapter)
	}
}

// addSilences adds the replies on both sides of the longest silences.
func (o *outliner) addSilences() {
	// A bot's comment or a change of title gives a draft nothing to quote, so the
	// silences are those of the thread without them.
	talk := archive.Thread{Comments: []archive.Comment{o.Thread.Comments[0]}}
	for _, p := range o.replies {
		talk.Comments = append(talk.Comments, *p.Comment)
	}
	talk.Events = slices.DeleteFunc(slices.Clone(o.Thread.Events), func(e archive.Event) bool { return !e.ChangesState() })
	silences := talk.Silences(shortestSilence, time.Time{})
	slices.SortStableFunc(silences, func(a, b archive.Stretch) int { return cmp.Compare(b.Length(), a.Length()) })

	var breakers []int
	for _, silence := range silences {
		// A silence that a closing ended is broken by the comment that came with it.
		i := slices.IndexFunc(o.replies, func(p *post) bool { return !p.Created.Before(silence.To) })
		if i >= 0 && o.replies[i].Created.Sub(silence.To) <= closingTime && len(breakers) < maxSilences {
			o.add(o.replies[i], Chapter{Role: afterSilence, Since: silence.From})
			breakers = append(breakers, i)
		}
	}
	for _, i := range breakers {
		if i > 0 {
			o.add(o.replies[i-1], Chapter{Role: beforeSilence})
		}
	}
}

// addAnswers adds the thread's first answer, and then up to maxAnswers more. It
// takes each maintainer's first answer, then each maintainer's longest remaining
// one, and then the longest answer of each other person.
func (o *outliner) addAnswers() {
	opener := o.Thread.Comments[0].Author
	answers := slices.DeleteFunc(slices.Clone(o.replies), func(p *post) bool {
		return p.words < answerWords || p.Author == opener
	})
	if len(answers) > 0 && !o.maintains(answers[0]) {
		o.add(answers[0], Chapter{Role: answer})
	}
	longest := slices.SortedStableFunc(slices.Values(answers), func(a, b *post) int { return b.words - a.words })
	room := maxAnswers
	onePerPerson := func(posts []*post, ofMaintainers bool, chapter Chapter) {
		spoke := map[string]bool{}
		for _, p := range posts {
			if room > 0 && !spoke[p.Author] && !o.taken[p] && o.maintains(p) == ofMaintainers {
				o.add(p, chapter)
				spoke[p.Author] = true
				room--
			}
		}
	}
	onePerPerson(answers, true, Chapter{Role: maintainer})
	onePerPerson(longest, true, Chapter{Role: maintainer})
	onePerPerson(longest, false, Chapter{Role: voice})
}

// maintains reports whether a post's author is of the project's team. Whoever
// merged or closed the thread counts too, since GitHub hides private memberships.
func (o *outliner) maintains(p *post) bool {
	return p.Author != "" && (slices.Contains([]string{"owner", "member", "collaborator"}, p.Association) ||
		slices.ContainsFunc(o.Thread.Events, func(e archive.Event) bool {
			return e.Actor == p.Author && (e.Kind == archive.EventMerged || e.Kind == archive.EventClosed)
		}))
}

// addLastWord adds the latest comment, unless an ending comes after it.
func (o *outliner) addLastWord() {
	if len(o.replies) == 0 {
		return
	}
	latest := o.replies[len(o.replies)-1]
	if o.Thread.State == archive.StateOpen || !o.Thread.OpenAt(latest.Created) && latest.words >= answerWords {
		o.add(latest, Chapter{Role: last})
	}
}
