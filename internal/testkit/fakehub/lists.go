package fakehub

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

var repoRoute = regexp.MustCompile(`^/repos/([^/]+/[^/]+)(?:/((?:issues|pulls)(?:/comments)?))?$`)

// wholeRepo returns a repository, or one of the lists that span it, as the query orders it.
func (h *Hub) wholeRepo(repo, list string, query url.Values) (object, []object) {
	threads := slices.DeleteFunc(slices.Clone(h.world.Threads), func(t *Thread) bool {
		return !strings.HasPrefix(strings.ToLower(t.Name), repo+"#")
	})
	if len(threads) == 0 {
		return nil, nil
	}
	if list == "" {
		return object{"id": 1, "full_name": repo}, nil
	}
	items := []object{}
	for _, t := range threads {
		wanted := query.Get("state") == "all" || t.issue()["state"] == "open"
		switch {
		case list == "issues" && wanted:
			items = append(items, t.issue())
		case list == "pulls" && wanted && t.Pull != nil:
			items = append(items, t.Comments[0].addTo(object{}).with(t.pull()))
		case list == "issues/comments":
			items = append(items, t.comments("issuecomment-")...)
		case list == "pulls/comments":
			items = append(items, t.comments("discussion_r")...)
		}
	}
	if since, err := time.Parse(time.RFC3339, query.Get("since")); err == nil && list != "pulls" {
		items = slices.DeleteFunc(items, func(item object) bool { return item["updated_at"].(time.Time).Before(since) })
	}
	key := cmp.Or(query.Get("sort"), "created") + "_at"
	slices.SortStableFunc(items, func(a, b object) int { return a[key].(time.Time).Compare(b[key].(time.Time)) })
	if query.Get("direction") != "asc" {
		slices.Reverse(items)
	}
	return nil, items
}

func (o object) with(more object) object {
	maps.Copy(o, more)
	return o
}

// updated is the time of the thread's last change.
func (t *Thread) updated() time.Time {
	times := []time.Time{t.Touched}
	for _, c := range t.Comments {
		times = append(times, c.Created)
	}
	for _, e := range t.Events {
		times = append(times, e.At)
	}
	return slices.MaxFunc(times, time.Time.Compare)
}
