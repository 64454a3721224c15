package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/go-github/v60/github"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
	"letopis/internal/history/source"
)

// The lists that span a repository, by their paths under it.
const (
	issuesList         = "issues"
	pullsList          = "pulls"
	commentsList       = "issues/comments"
	reviewCommentsList = "pulls/comments"
)

// Listed returns what the cache holds of the repository OWNER/NAME, without a request.
// Its Bookmark says whether that is all of it.
func (g *GitHub) Listed(repo string) (*listing.Listing, error) {
	if source.DefaultServer.Repo(repo) == "" {
		return nil, diag.Failure(fmt.Sprintf("%q does not name a repository", source.Home{Repo: repo}.Public().Repo),
			"write OWNER/NAME")
	}
	if g.settings.CacheDir == "" {
		return nil, diag.Failure("there is no folder to keep threads in",
			"set XDG_CACHE_HOME, or HOME, to a folder that you can write to")
	}
	// What a stand-in says is kept apart from what the real server does.
	server := unsafeInFolder.ReplaceAllString(cmp.Or(g.server.Name(), "localhost"), "_")
	return listing.At(g.settings.CacheDir, server, repo), nil
}

var unsafeInFolder = regexp.MustCompile(`^\.|[^a-z0-9.-]`)

// List brings the cache's listing of the repository OWNER/NAME up to date, and returns it.
// It asks only for what has changed since the last time. After an error or a kill, the
// next call goes on from the last page that arrived. An error is ctx's, or a diag.Problem.
//
// The lists do not report deletions. List finds those of ordinary comments in threads that
// have changed, by their count. Recheck finds the rest.
//
// erased holds the comments that a site's archive marks as erased. The cache remembers them
// too, but it can be lost, and another machine has its own.
func (g *GitHub) List(ctx context.Context, repo string, erased []archive.Comment) (*listing.Listing, error) {
	l, unlock, err := g.newLister(ctx, repo)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if err := g.KeepOut(erased); err != nil {
		return nil, err
	}
	if err := l.run(ctx); err != nil {
		return nil, l.explain(ctx, err)
	}
	return l.listing, nil
}

// A lister makes the requests about a whole repository, and fills its listing.
type lister struct {
	*visit
	listing *listing.Listing
	mark    *listing.Bookmark
	// root is the repository's address under the API. After a redirect it is the new one.
	root string
}

// newLister locks a repository's listing until unlock is called.
func (g *GitHub) newLister(ctx context.Context, repo string) (l *lister, unlock func(), err error) {
	listed, err := g.Listed(repo)
	if err != nil {
		return nil, nil, err
	}
	unlock, err = listed.Lock(ctx, func() {
		g.settings.Notice("another letopis is listing " + repo + "; waiting for it to end")
	})
	if err != nil {
		return nil, nil, err
	}
	return g.listerOf(repo, listed), unlock, nil
}

func (g *GitHub) listerOf(repo string, listed *listing.Listing) *lister {
	return &lister{visit: g.uncachedVisit(repo), listing: listed, mark: listed.Bookmark(), root: "repos/" + repo}
}

func (l *lister) explain(ctx context.Context, err error) error {
	if errors.Is(err, errNotFound) {
		return diag.Failure("GitHub has no repository "+l.label+" (404)",
			"check the name; a private repository needs a token in GITHUB_TOKEN that may read it")
	}
	if isDisabled(err) {
		return diag.Failure(l.label+" has switched its issues off (410), so its threads cannot be listed",
			"name the repository where they are kept")
	}
	return l.GitHub.explain(ctx, err)
}

func (l *lister) run(ctx context.Context) error {
	// The repository's id shows whether its name has passed to another. If it is not found, the lists report that.
	repo, _, err := ask[github.Repository](ctx, l.GitHub, l.root, currentVersion)
	if err != nil && !errors.Is(err, errNotFound) {
		return err
	}
	id := repo.GetID()
	isAnother := id != 0 && l.mark.RepoID != 0 && id != l.mark.RepoID
	if isAnother || len(l.mark.Since) == 0 {
		if err := l.listing.Discard(); err != nil {
			return err
		}
		l.mark = l.listing.Bookmark()
	}
	l.mark.RepoID = cmp.Or(id, l.mark.RepoID)

	// Issues come first, because they say which pull requests and counts to look at.
	for _, step := range []func(context.Context) error{l.issues, l.pulls, l.comments, l.reviewComments, l.recount} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	l.mark.Complete = true
	return l.listing.Mark(l.mark)
}

func (l *lister) issues(ctx context.Context) error {
	return readChanges(ctx, l, issuesList, "threads", (*github.Issue).GetUpdatedAt, func(issues []*github.Issue) error {
		described := map[int]*listing.Thread{}
		for _, issue := range issues {
			t, err := l.listedIssue(*issue)
			if err != nil {
				return err
			}
			described[t.Number] = t
		}
		return l.listing.Edit(slices.Collect(maps.Keys(described)), func(t *listing.Thread) {
			if t.Describe(described[t.Number]); t.LacksBranch() {
				l.mark.Pulls[t.Number] = t.Updated
			}
			if l.mark.Complete {
				l.mark.Recount[t.Number] = true
			}
		})
	})
}

func (l *lister) comments(ctx context.Context) error {
	return readChanges(ctx, l, commentsList, "comments", (*issueComment).GetUpdatedAt, putAll(l, l.listedComment))
}

func (l *lister) reviewComments(ctx context.Context) error {
	return readChanges(ctx, l, reviewCommentsList, "review comments", (*github.PullRequestComment).GetUpdatedAt,
		putAll(l, l.listedReviewComment))
}

// putAll makes the function that stores a page of comments, each in its thread.
func putAll[Item any](l *lister, reduce func(*Item) (listedComment, bool)) func([]*Item) error {
	return func(items []*Item) error {
		byThread := map[int][]listedComment{}
		for _, item := range items {
			c, _ := reduce(item)
			if c.Thread == 0 || c.Created.IsZero() {
				return errors.New("a comment has no thread or no date")
			}
			byThread[c.Thread] = append(byThread[c.Thread], c)
		}
		return l.listing.Edit(slices.Collect(maps.Keys(byThread)), func(t *listing.Thread) {
			for _, c := range byThread[t.Number] {
				t.Put(c.Comment, c.Anchor)
			}
		})
	}
}

// recount reads again each changed thread whose number of comments is not what GitHub
// says. Either a comment was deleted, or the thread was transferred here with comments that are older
// than the bookmark.
func (l *lister) recount(ctx context.Context) error {
	for _, number := range slices.Sorted(maps.Keys(l.mark.Recount)) {
		t, err := l.listing.Thread(number)
		if err != nil {
			return err
		}
		delete(l.mark.Recount, number)
		if t == nil || t.Replies == countReplies(t) {
			continue
		}
		// A thread that has gone out of reach meanwhile is left as it is.
		if _, err := l.reread(ctx, t); err != nil && !errors.Is(err, errNotFound) {
			return err
		}
		if err := l.listing.Mark(l.mark); err != nil {
			return err
		}
	}
	return nil
}

func countReplies(t *listing.Thread) (n int) {
	for _, c := range t.Comments {
		if strings.HasPrefix(c.ID, "issuecomment-") {
			n++
		}
	}
	return n
}
