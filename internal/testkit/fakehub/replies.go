package fakehub

import (
	"cmp"
	"strconv"
	"strings"

	"letopis/internal/history/archive"
)

// An object is JSON written by hand, so that a field which go-github misnames
// or drops cannot be wrong on both sides at once.
type object map[string]any

// The commits of every pull request. Its review comments were made on the first.
const (
	BaseCommit  = "0000000000000000000000000000000000000001"
	FirstCommit = "0000000000000000000000000000000000000002"
	HeadCommit  = "0000000000000000000000000000000000000003"
	MergeCommit = "0000000000000000000000000000000000000004"
)

func user(login string) object {
	if login == "" {
		return nil
	}
	return object{"login": login}
}

func issueAt(name, kind string) object {
	repo, digits, _ := strings.Cut(name, "#")
	number, _ := strconv.Atoi(digits)
	return object{"number": number, "html_url": Web + repo + "/" + kind + "/" + digits}
}

func (t *Thread) head() object {
	if t.Pull != nil {
		return issueAt(t.Name, "pull")
	}
	return issueAt(t.Name, "issues")
}

func (c Comment) addTo(o object) object {
	o["user"], o["created_at"], o["body"] = user(c.Author), c.Created, nil
	o["author_association"] = strings.ToUpper(cmp.Or(c.Association, "none"))
	if o["updated_at"] = c.Created; !c.Edited.IsZero() {
		o["updated_at"] = c.Edited
	}
	if c.AuthorID != 0 {
		o["user"] = object{"login": c.Author, "id": c.AuthorID}
	}
	if c.Body != "" {
		o["body"] = c.Body
	}
	return o
}

func (t *Thread) issue() object {
	issue := t.Comments[0].addTo(t.head())
	issue["title"], issue["state"], issue["comments"] = t.Title, "closed", len(t.comments("issuecomment-"))
	issue["updated_at"] = t.updated()
	if t.State == "" || t.State == archive.StateOpen {
		issue["state"] = "open"
	}
	for _, e := range t.Events {
		if e.Kind == archive.EventClosed && issue["state"] == "closed" {
			issue["closed_at"] = e.At
		}
	}
	if t.Pull != nil {
		issue["pull_request"] = object{"html_url": issue["html_url"]}
	}
	return issue
}

func (t *Thread) pull() object {
	pull := t.head()
	pull["changed_files"], pull["additions"], pull["deletions"] = t.Pull.Files, t.Pull.Additions, t.Pull.Deletions
	pull["updated_at"], pull["merge_commit_sha"] = t.updated(), MergeCommit
	pull["head"], pull["base"] = object{"sha": HeadCommit}, object{"ref": "main", "sha": cmp.Or(t.Base, BaseCommit)}
	for _, e := range t.Events {
		if e.Kind == archive.EventMerged {
			pull["merged_at"], pull["merged_by"] = e.At, user(e.Actor)
		}
	}
	return pull
}

// comments returns those whose IDs have the prefix.
func (t *Thread) comments(prefix string) []object {
	items, page := []object{}, t.head()["html_url"].(string)
	for _, c := range t.Comments {
		digits, ok := strings.CutPrefix(c.ID, prefix)
		if !ok || c.Deleted {
			continue
		}
		id, _ := strconv.ParseInt(digits, 10, 64)
		item := c.addTo(object{"id": id, "html_url": page + "#" + c.ID})
		if prefix == "pullrequestreview-" {
			delete(item, "created_at")
			item["submitted_at"], item["state"] = c.Created, strings.ToUpper(cmp.Or(c.Verdict, "commented"))
		}
		repo, number, _ := strings.Cut(t.Name, "#")
		item["issue_url"] = Web + "api/v3/repos/" + repo + "/issues/" + number
		if c.Diff != nil {
			delete(item, "issue_url")
			item["pull_request_url"], item["in_reply_to_id"] = Web+"api/v3/repos/"+repo+"/pulls/"+number, c.ReplyTo
			item["original_commit_id"], item["commit_id"] = FirstCommit, HeadCommit
			item["path"], item["diff_hunk"], item["pull_request_review_id"] = c.Diff.Path, c.Diff.Hunk, c.Review
			item["original_start_line"], item["original_line"] = 1, max(1, c.Diff.Lines)
		}
		if c.Hidden != "" {
			item["minimized"] = object{"reason": c.Hidden}
		}
		items = append(items, item)
	}
	return items
}

// timeline has, as GitHub's does, the comments again and events of no use.
func (t *Thread) timeline() []object {
	items := append(t.comments("issuecomment-"),
		object{"event": "committed", "sha": "0a1b2c3", "author": object{"name": "Someone", "email": privateEmail}},
		object{"event": "something_new", "created_at": t.Comments[0].Created})
	for _, item := range items[:len(items)-2] {
		item["event"] = "commented"
	}
	for _, e := range t.Events {
		item := object{"event": e.Kind, "created_at": e.At, "actor": user(e.Actor), "state_reason": e.Reason}
		switch e.Kind {
		case archive.EventRenamed:
			item["rename"] = object{"from": e.From, "to": e.To}
		case archive.EventReferenced:
			source := issueAt(e.Source, "issues")
			source["repository"] = object{"private": strings.Contains(e.Source, "private")}
			item["source"] = object{"type": "issue", "issue": source}
		}
		items = append(items, item)
	}
	return items
}
