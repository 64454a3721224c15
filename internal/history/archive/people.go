package archive

import (
	"maps"
	"slices"
	"strings"
)

// This file keeps the people of a thread the same from one fetch to the next.

// Logins returns a person's present login, and then those that they gave up.
func (t *Thread) Logins(present string) []string {
	return append([]string{present}, t.FormerLogins[present]...)
}

// Renames maps each login of t that its owner has given up in later to the one
// that they have there. A comment never changes hands, so another login on the same
// comment is a rename, unless the accounts' numbers say otherwise.
func (t *Thread) Renames(later *Thread) map[string]string {
	byID := make(map[string]Comment, len(later.Comments))
	byAccount := map[int64]string{}
	for _, c := range later.Comments {
		byID[c.ID] = c
		if c.AuthorID != 0 && c.Deleted.IsZero() {
			byAccount[c.AuthorID] = c.Author
		}
	}
	renames := map[string]string{}
	for _, old := range t.Comments {
		now := byAccount[old.AuthorID]
		if c := byID[old.ID]; now == "" && (old.AuthorID == 0 || c.AuthorID == 0) {
			now = c.Author
		}
		if old.Author != "" && now != "" && now != old.Author {
			renames[old.Author] = now
		}
	}
	return renames
}

// renamed returns the thread with its people under their present logins.
func (t *Thread) renamed(renames map[string]string) *Thread {
	present := func(login string) string {
		if now, ok := renames[login]; ok {
			return now
		}
		return login
	}
	next := *t
	next.Comments, next.Events = slices.Clone(t.Comments), slices.Clone(t.Events)
	for i, c := range t.Comments {
		next.Comments[i].Author = present(c.Author)
	}
	for i, e := range t.Events {
		next.Events[i].Actor = present(e.Actor)
	}
	next.Names, next.FormerLogins = rekeyed(t.Names, present), rekeyed(t.FormerLogins, present)
	for _, old := range slices.Sorted(maps.Keys(renames)) {
		now := renames[old]
		former := append(slices.Clone(next.FormerLogins[now]), old)
		former = slices.DeleteFunc(former, func(login string) bool { return strings.EqualFold(login, now) })
		if next.FormerLogins == nil {
			next.FormerLogins = map[string][]string{}
		}
		if next.FormerLogins[now] = former; len(former) == 0 {
			delete(next.FormerLogins, now)
		}
	}
	return &next
}

func rekeyed[V any](byLogin map[string]V, present func(string) string) map[string]V {
	if byLogin == nil {
		return nil
	}
	next := make(map[string]V, len(byLogin))
	for _, login := range slices.Sorted(maps.Keys(byLogin)) {
		next[present(login)] = byLogin[login]
	}
	return next
}

// keepAssociations gives each person's comments the association that was stored for
// them. GitHub's answer depends on who asks: a private member of an organisation is
// a "member" to a colleague's token and an outsider to any other.
func keepAssociations(stored, merged []Comment) {
	first := map[string]string{}
	for _, c := range slices.Backward(stored) {
		first[c.Author] = c.Association
	}
	for i, c := range merged {
		if association, known := first[c.Author]; known && c.Author != "" {
			merged[i].Association = association
		}
	}
}
