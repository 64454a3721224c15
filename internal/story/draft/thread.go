package draft

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/source"
	"letopis/internal/text/excerpt"
)

// A Thread is an issue or a pull request that a story tells of.
type Thread struct {
	Ref source.Thread
	*archive.Thread
	// Proposes is the wording that an unmerged pull request would give the paragraph, if that is known.
	Proposes string

	posts []*post
}

// A post is a comment that a story could quote.
type post struct {
	*archive.Comment
	text      *excerpt.Source
	sentences []sentence
	// words counts those of its whole sentences.
	words int
	// mention is set if the comment is on one of the story's paragraphs, or quotes one.
	mention *discussion.Mention
}

func readThread(ref source.Thread, stored *archive.Thread) *Thread {
	t := &Thread{Ref: ref, Thread: stored}
	for i := range stored.Comments {
		c := &stored.Comments[i]
		p := &post{Comment: c, text: excerpt.NewComment(c.Body, stored.URL)}
		if c.Erased || !c.Deleted.IsZero() || p.text.Document().PlainText() == "" {
			continue
		}
		p.sentences = sentencesOf(p.text.Document())
		for _, s := range p.sentences {
			if s.kind == whole {
				p.words += s.words
			}
		}
		t.posts = append(t.posts, p)
	}
	return t
}

// Note marks the comments that speak of the story's paragraphs. It ignores the mentions in other threads.
func (t *Thread) Note(mentions []discussion.Mention) {
	for _, m := range mentions {
		if p := t.post(m.Comment); p != nil && p.mention == nil && t.is(m.Thread.Name) {
			p.mention = &m
		}
	}
}

// is reports whether a name such as "owner/repo#48" is the thread's, as typed or after a rename.
func (t *Thread) is(name string) bool {
	other, err := source.ParseThread(name)
	now, _ := source.ParseThread(t.Name)
	return err == nil && (other.Thread == t.Ref || other.Thread == now.Thread)
}

// post returns the comment with an ID, or nil if there is none that can be quoted.
func (t *Thread) post(id string) *post {
	c := t.Comment(id)
	if i := slices.IndexFunc(t.posts, func(p *post) bool { return p.Comment == c }); i >= 0 {
		return t.posts[i]
	}
	return nil
}

// replies returns the posts by people, after the opening one, that nobody hid for what they say.
func (t *Thread) replies() []*post {
	return slices.DeleteFunc(slices.Clone(t.posts), func(p *post) bool {
		return p.ID == source.Opening || archive.IsBot(p.Author) || p.Hidden != "" && p.mention == nil
	})
}

// Address is the thread's address on its own host, fit for a Markdown link.
func (t *Thread) Address() string {
	if t.Pull != nil {
		return t.beside(t.Ref).PullURL()
	}
	return t.beside(t.Ref).URL()
}

// beside finds a thread on the same server, as a short name in a comment does.
func (t *Thread) beside(name source.Thread) source.Ref { return name.On(source.ServerOf(t.URL)) }

// Opened is when the thread began.
func (t *Thread) Opened() time.Time { return t.Comments[0].Created.UTC() }

// maintains reports whether a post's author is of the project's team. Whoever
// merged or closed someone else's thread counts too, since GitHub hides private memberships.
func (t *Thread) maintains(p *post) bool {
	return p.Author != "" && (slices.Contains([]string{"owner", "member", "collaborator"}, p.Association) ||
		p.Author != t.Comments[0].Author && slices.ContainsFunc(t.Events, func(e archive.Event) bool {
			return e.Actor == p.Author && (e.Kind == archive.EventMerged || e.Kind == archive.EventClosed)
		}))
}

// line tells one conversation of a review from another. It is zero for a comment that is on no line.
func (p *post) line() archive.Diff {
	if p.Diff == nil {
		return archive.Diff{}
	}
	return archive.Diff{Path: p.Diff.Path, Hunk: p.Diff.Hunk}
}
