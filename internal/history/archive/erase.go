package archive

import (
	"maps"
	"slices"
	"strings"
)

// Tombstone is what is left of a comment once it is erased.
func (c Comment) Tombstone() Comment {
	return Comment{ID: c.ID, URL: c.URL, Created: c.Created, Erased: true}
}

// Erase returns the thread without one comment's words and author, and without
// the author's names if nothing else in the thread is theirs.
func (t *Thread) Erase(id string) *Thread {
	erased := *t
	erased.Comments = slices.Clone(t.Comments)
	erased.Names, erased.FormerLogins = maps.Clone(t.Names), maps.Clone(t.FormerLogins)
	if c := erased.Comment(id); c != nil {
		author := c.Author
		*c = c.Tombstone()
		if !slices.ContainsFunc(erased.Comments, func(c Comment) bool { return c.Author == author }) {
			delete(erased.Names, author)
			delete(erased.FormerLogins, author)
		}
	}
	return &erased
}

// SameAs reports whether two records are of one thread. The archive holds a thread
// once for each name that pages have given it, and a copy that no page names any
// more has never heard of the later names. So beyond its name, a thread is known by
// the second at which it was opened, together with its first title or any reply.
func (t *Thread) SameAs(other *Thread) bool {
	opened := t.Comments[0].Created
	if !opened.Equal(other.Comments[0].Created) {
		return false
	}
	if strings.EqualFold(t.RepoName(), other.RepoName()) {
		return strings.EqualFold(t.Name, other.Name)
	}
	return t.TitleAt(opened) == other.TitleAt(opened) || slices.ContainsFunc(t.Comments[1:], func(c Comment) bool {
		same := other.Comment(c.ID)
		return same != nil && same.Created.Equal(c.Created)
	})
}

// CopyOf returns t's own record of a comment that another record of the same thread
// holds, or nil. A transfer gives comments new IDs, and leaves their times alone.
func (t *Thread) CopyOf(c Comment, other *Thread) *Comment {
	if same := t.Comment(c.ID); same != nil {
		return same
	}
	for i, own := range t.Comments {
		sameAuthor := own.Erased || c.Erased || own.Author == c.Author || c.AuthorID != 0 && own.AuthorID == c.AuthorID
		if own.Created.Equal(c.Created) && sameAuthor && onIssue(own) && onIssue(c) &&
			(other.Comment(own.ID) == nil || other.Comment(own.ID).ID == c.ID) {
			return &t.Comments[i]
		}
	}
	return nil
}
