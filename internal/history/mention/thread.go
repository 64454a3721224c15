package mention

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/listing"
	"letopis/internal/text/document"
)

// In returns the mentions in one thread, in the order of its comments. It needs no listing.
func (x *Index) In(t *archive.Thread) []discussion.Mention {
	listed := &listing.Thread{Thread: *t}
	_, number, _ := strings.Cut(t.Name, "#")
	listed.Number, _ = strconv.Atoi(number)
	return x.read(listed, summaryOf(listed))
}

func summaryOf(t *listing.Thread) *discussion.Thread {
	summary := &discussion.Thread{
		Name: t.Name, Number: t.Number, URL: t.URL, Title: t.Title, State: t.State,
		Pull: t.Pull != nil, Comments: len(t.Comments),
	}
	if len(t.Comments) > 0 {
		summary.Author, summary.Opened = t.Comments[0].Author, t.Comments[0].Created
	}
	for _, e := range t.Events {
		if t.State != archive.StateOpen && (e.Kind == archive.EventClosed || e.Kind == archive.EventMerged) {
			summary.Closed = e.At
		}
	}
	if t.Branch != nil && !t.Branch.Merged.IsZero() {
		summary.Closed = t.Branch.Merged
	}
	return summary
}

// A reader finds the mentions of one thread.
type reader struct {
	*Index
	thread *listing.Thread
	// hunks holds each hunk that has been read, since all the replies on a line repeat it.
	hunks map[archive.Diff]hunk
	// pages holds those that each reviewed file stands for, and about holds them all.
	pages map[string][]page
	about []page
}

func (x *Index) read(t *listing.Thread, summary *discussion.Thread) []discussion.Mention {
	r := &reader{Index: x, thread: t, hunks: map[archive.Diff]hunk{}}
	r.pages = r.reviewedPages()
	r.about = slices.Concat(slices.Collect(maps.Values(r.pages))...)
	var mentions []discussion.Mention
	for _, c := range t.Comments {
		if c.Erased || !c.Deleted.IsZero() || archive.IsBot(c.Author) || isUnwanted(c.Hidden) {
			continue
		}
		for _, m := range r.comment(c) {
			m.Thread, m.Comment, m.URL, m.Author, m.Date = summary, c.ID, c.URL, c.Author, c.Created
			mentions = append(mentions, m)
		}
	}
	return mentions
}

// isUnwanted reports whether a moderator hid a comment for what it says, and not because it was dealt with.
func isUnwanted(hidden string) bool {
	hidden = strings.ToLower(hidden)
	return hidden != "" && hidden != "outdated" && hidden != "resolved"
}

func (r *reader) hunk(diff *archive.Diff) hunk {
	h, ok := r.hunks[*diff]
	if !ok {
		h = readHunk(diff)
		r.hunks[*diff] = h
	}
	return h
}

// comment returns one mention for each paragraph that a comment speaks of.
func (r *reader) comment(c archive.Comment) []discussion.Mention {
	s := speech{Document: document.ParseComment(c.Body, r.thread.URL), index: r.Index, at: c.Created}
	for _, p := range passagesOf(s.Document) {
		if q, ok := r.quoted(p, c.Created, r.about); ok {
			s.repeated, s.quoted = append(s.repeated, p), append(s.quoted, q)
		}
	}
	var mentions []discussion.Mention
	if p, ok := r.place(c); ok {
		mentions = append(mentions, discussion.Mention{
			Kind: discussion.Review, Paragraph: p.ID, Wording: p.revision, Proposed: p.proposed, Passage: abridge(p.text),
			ReplyTo: r.thread.Anchors[c.ID].ReplyTo, Said: s.beside(passage{}), Suggests: len(s.Suggestions) > 0,
		})
	}
	for i, p := range s.repeated {
		q := s.quoted[i]
		// Words that are neither set off nor yet in the documentation are its source, not a quotation.
		if p.form == unmarked && !q.bornBy(c.Created) ||
			slices.ContainsFunc(mentions, func(m discussion.Mention) bool { return m.Paragraph == q.ID }) {
			continue
		}
		mentions = append(mentions, discussion.Mention{
			Kind: discussion.Quote, Paragraph: q.ID, Wording: q.revision, Passage: abridge(p.text), Said: s.beside(p),
		})
	}
	return mentions
}

// place returns the paragraph that a comment is on, if it is a review comment on one.
func (r *reader) place(c archive.Comment) (placed, bool) {
	anchor, listed := r.thread.Anchors[c.ID]
	if c.Diff == nil || r.pages[c.Diff.Path] == nil || listed && anchor.Original.Last == 0 {
		return placed{}, false
	}
	return r.reviewed(review{r.hunk(c.Diff), r.pages[c.Diff.Path], anchor.Original.Last, c.Created})
}
