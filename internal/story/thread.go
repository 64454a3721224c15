package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/excerpt"
)

// A Thread is an issue or a pull request that the page names.
type Thread struct {
	Ref source.Thread
	// Title is empty until the thread is fetched.
	Title string
	URL   string
	// Checked is the day of the last fetch, or zero.
	Checked time.Time

	stored *archive.Thread
	// texts holds each stored comment's current text, parsed at most once.
	texts []*excerpt.Source
}

// Fetched reports whether the archive holds the thread.
func (t *Thread) Fetched() bool { return t.stored != nil }

// Short gives "kettle#48".
func (t *Thread) Short() string { return fmt.Sprintf("%s#%d", t.Ref.Repo, t.Ref.Number) }

// Kind is "issue" or "pull", or "thread" while that is not known.
func (t *Thread) Kind() string {
	switch {
	case !t.Fetched():
		return "thread"
	case t.stored.Pull != nil:
		return "pull"
	}
	return "issue"
}

// Pull is the size of a pull request; nil for an issue, and until it is fetched.
func (t *Thread) Pull() *archive.Pull {
	if t.stored == nil {
		return nil
	}
	return t.stored.Pull
}

func newThread(ref source.Thread, stored *archive.Thread) *Thread {
	t := &Thread{Ref: ref, stored: stored, URL: ref.URL()}
	if stored != nil {
		t.Title, t.URL = stored.Title, cmp.Or(stored.URL, t.URL)
		for _, c := range stored.Comments {
			t.texts = append(t.texts, excerpt.NewComment(c.Body, t.URL))
		}
	}
	return t
}

// thread looks a thread up, once for the page.
func (b *builder) thread(ref source.Thread, pos diag.Pos) *Thread {
	for _, t := range b.threads {
		if t.Ref == ref {
			return t
		}
	}
	stored, err := b.archive.Thread(ref)
	t := newThread(ref, stored)
	switch {
	case err != nil:
		b.report(pos, err)
	case stored == nil:
		b.timeline.Missing = append(b.timeline.Missing, Missing{pos, ref.String()})
	default:
		if t.Checked, err = b.archive.ThreadChecked(ref); err != nil {
			b.report(pos, err)
		}
		b.noteChecked(t.Checked)
	}
	b.threads = append(b.threads, t)
	return t
}

// titleAt is what the thread was called at the time.
func (t *Thread) titleAt(when time.Time) string {
	for _, e := range t.stored.Events {
		if e.Kind == archive.EventRenamed && e.At.After(when) {
			return e.From
		}
	}
	return t.Title
}

// A Person is whoever a card shows. The zero Person is nobody in particular.
type Person struct {
	Login string
	// Name is the writer's name for them, or GitHub's, or the login.
	Name string
	// Role is the writer's; Association is GitHub's, such as "member".
	Role, Association string
	// Deleted says that the account no longer exists.
	Deleted bool
}

// Initial is the letter that stands in for a portrait.
func (p Person) Initial() string {
	for _, r := range p.Name {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return string(unicode.ToUpper(r))
		}
	}
	return "?"
}

// ghost is the account to which GitHub gives the words of deleted ones.
const ghost = "ghost"

// person names someone in a thread. by is the card's own by=, if it has one.
func (b *builder) person(t *Thread, login, association, by string) Person {
	if t.Fetched() && login == "" || strings.EqualFold(login, ghost) {
		return Person{Name: by, Deleted: true}
	}
	known := b.page.People[strings.ToLower(login)]
	p := Person{Login: login, Name: cmp.Or(known.Name, by), Role: known.Role}
	if t.Fetched() {
		p.Name = cmp.Or(p.Name, t.stored.Names[login])
	}
	p.Name = cmp.Or(p.Name, login)
	// The other associations say only that someone is new here.
	if slices.Contains([]string{"owner", "member", "collaborator", "contributor"}, association) {
		p.Association = association
	}
	return p
}

// checkName warns where by= alone would put one person's name on a checked card
// of another. A name in other letters than GitHub's cannot be compared.
func (b *builder) checkName(d *page.Directive, t *Thread, written, login string) {
	by, name := d.Args.Value("by"), t.stored.Names[login]
	if written != "" || name == "" || b.page.People[strings.ToLower(login)].Name != "" || isLatin(by) != isLatin(name) {
		return
	}
	words := strings.Fields(strings.ToLower(by))
	theirs := append(strings.Fields(strings.ToLower(name)), strings.ToLower(login))
	if len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return slices.Contains(theirs, w) }) {
		b.problems.Warn(at(d, "by"), fmt.Sprintf("by=%q, but this is @%s, whom GitHub calls %q", by, login, name),
			"correct the name, or add @"+login+" if it is the same person")
	}
}

func isLatin(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}

// activity returns the times at which anyone spoke or acted, in order. A
// mention in another thread is not a word said in this one.
func (t *Thread) activity() []time.Time {
	var times []time.Time
	for _, c := range t.stored.Comments {
		times = append(times, c.Created.UTC())
	}
	for _, e := range t.stored.Events {
		if e.Kind != archive.EventReferenced {
			times = append(times, e.At.UTC())
		}
	}
	slices.SortFunc(times, time.Time.Compare)
	return times
}

// openStretches returns the times during which the thread stood open. If it
// still does, the last one ends when the thread was last seen.
func (t *Thread) openStretches() []stretch {
	activity := t.activity()
	if len(activity) == 0 {
		return nil
	}
	var stretches []stretch
	since, open := activity[0], true
	for _, e := range t.stored.Events {
		switch {
		case open && (e.Kind == archive.EventClosed || e.Kind == archive.EventMerged):
			stretches, open = append(stretches, stretch{since, e.At.UTC()}), false
		case !open && e.Kind == archive.EventReopened:
			since, open = e.At.UTC(), true
		}
	}
	if open {
		until := activity[len(activity)-1]
		if t.stillOpen() && t.Checked.After(until) {
			until = t.Checked
		}
		stretches = append(stretches, stretch{since, until})
	}
	return stretches
}

func (t *Thread) stillOpen() bool { return t.Fetched() && Holds(archive.StateOpen, t.stored) }

// shortestSilence is half a year: busy projects often take months to answer.
const shortestSilence = 183 * day

// silences returns the long pauses in a thread that stood open. That nobody
// writes in a closed thread is no news.
func (t *Thread) silences() []stretch {
	if !t.Fetched() {
		return nil
	}
	var silences []stretch
	activity := t.activity()
	for _, open := range t.openStretches() {
		last := open.from
		for _, next := range append(slices.Clip(activity), open.to) {
			if next.Before(last) || next.After(open.to) {
				continue
			}
			if next.Sub(last) >= shortestSilence {
				silences = append(silences, stretch{last, next})
			}
			last = next
		}
	}
	return silences
}
