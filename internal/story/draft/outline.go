package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
)

// A draft of about a dozen chapters can be read in one go; the writer adds more.
const (
	maxAnswers  = 6
	maxSilences = 3
	// longSilence is a quarter of a year: busy projects take weeks as a rule.
	longSilence = 90 * 24 * time.Hour
	// answerWords sets an answer apart from "Thanks!" and "Concept ACK".
	answerWords = 8
	// closingTime is how near to a close its author's comment explains it.
	closingTime = time.Hour
)

// An outliner gives each post at most one chapter: the first that asks for it.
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
		if p.ID == archive.Opening {
			first.Quote, first.Event, o.taken[p] = s.quote(p), "", true
		} else if p.Hidden == "" && !isBot(p.Author) {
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

func isBot(login string) bool { return strings.HasSuffix(login, "[bot]") }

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
		if merged || !isEnding(e) {
			continue
		}
		chapter := &Chapter{Role: role(e.Kind), At: e.At, login: e.Actor, Event: fmt.Sprintf("%s %s on=%s", o.Ref, e.Kind, diag.Day(e.At.UTC()))}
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

// addSilences adds the comments on both sides of the longest silences.
func (o *outliner) addSilences() {
	since := func(i int) time.Time {
		if i == 0 {
			return o.Opened()
		}
		return o.replies[i-1].Created
	}
	length := func(i int) time.Duration { return o.replies[i].Created.Sub(since(i)) }
	var ends []int
	for i := range o.replies {
		// That nobody writes in a closed thread is no news.
		if length(i) >= longSilence && o.openAt(o.replies[i].Created.Add(-closingTime)) {
			ends = append(ends, i)
		}
	}
	slices.SortStableFunc(ends, func(a, b int) int { return cmp.Compare(length(b), length(a)) })
	ends = ends[:min(len(ends), maxSilences)]
	for _, i := range ends {
		o.add(o.replies[i], Chapter{Role: afterSilence, Since: since(i)})
	}
	for _, i := range ends {
		if i > 0 {
			o.add(o.replies[i-1], Chapter{Role: beforeSilence})
		}
	}
}

// openAt reports whether the thread stood open at a time.
func (o *outliner) openAt(t time.Time) bool {
	open := true
	for _, e := range o.Thread.Events {
		if isEnding(e) && e.At.Before(t) {
			open = e.Kind == archive.EventReopened
		}
	}
	return open
}

func isEnding(e archive.Event) bool {
	return e.Kind == archive.EventClosed || e.Kind == archive.EventMerged || e.Kind == archive.EventReopened
}

// addAnswers adds the thread's first answer, and up to maxAnswers in this order:
// each maintainer's first, the longest of each one's others, and the longest of
// each other person's.
func (o *outliner) addAnswers() {
	opener := o.Thread.Comments[0].Author
	answers := slices.DeleteFunc(slices.Clone(o.replies), func(p *post) bool { return p.words < answerWords || p.Author == opener })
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

// maintains also counts whoever merged or closed another's thread, since GitHub
// hides a membership that is private.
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
	if o.Thread.State == archive.StateOpen || !o.openAt(latest.Created) && latest.words >= answerWords {
		o.add(latest, Chapter{Role: last})
	}
}
