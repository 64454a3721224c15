package fetch

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/go-github/v60/github"

	"letopis/internal/diag"
	"letopis/internal/history/listing"
)

// GitHub serves only so many pages of a list. This file reads the lists of a whole
// repository in ways that do not need the later pages.

// page asks for one page of a list, and returns the address of the next if there is one.
func page[Item any](ctx context.Context, l *lister, list, address string) (items []*Item, next string, err error) {
	items, response, err := ask[[]*Item](ctx, l.GitHub, address, versionFor(list))
	switch {
	case err != nil:
		return nil, "", err
	case items == nil || slices.Contains(items, nil):
		return nil, "", errors.New("null in place of a list or an item")
	}
	// A redirect costs quota, so a repository that was renamed is asked for where it is.
	answered, inside := strings.CutPrefix(response.Request.URL.Path, l.client.BaseURL.Path)
	if root, ok := strings.CutSuffix(answered, "/"+list); ok && inside {
		l.root = root
	}
	return items, l.nextPage(response), nil
}

// versionFor prefers the former version of the API for pull requests, for as long as
// the server speaks it, because the current one leaves out their merge commits.
func versionFor(list string) string {
	if list == pullsList {
		return formerVersion
	}
	return currentVersion
}

// isTooDeep reports whether GitHub refused a page for lying too far into its list.
func isTooDeep(err error) bool { return status(err) == http.StatusUnprocessableEntity }

// changesAddress is the first page of what has changed in a list since its bookmark.
func (l *lister) changesAddress(list string, size int) string {
	query := url.Values{"sort": {"updated"}, "direction": {"asc"}, "per_page": {strconv.Itoa(size)}}
	if list == issuesList {
		query.Set("state", "all")
	}
	// GitHub does not promise that since includes its own second.
	if since := l.mark.Since[list]; !since.IsZero() {
		query.Set("since", since.Add(-time.Second).UTC().Format(time.RFC3339))
	}
	return l.root + "/" + list + "?" + query.Encode()
}

// readChanges gives store the items of a list that have changed since its bookmark, a page
// at a time and oldest change first. An item may come twice.
//
// Each request is for a first page, since the last time seen. So no depth is reached, and
// an item that is edited or deleted meanwhile cannot shift another out of sight. A link to
// the next page is followed only where the time did not advance.
func readChanges[Item any](
	ctx context.Context, l *lister, list, what string, changed func(*Item) github.Timestamp, store func([]*Item) error,
) error {
	byChange := func(a, b *Item) int { return changed(a).Compare(changed(b).Time) }
	read := 0
	return l.inSmallerPages(ctx, func(ctx context.Context, size int) error {
		for address, links := l.changesAddress(list, size), 0; address != ""; {
			l.settings.Progress(fmt.Sprintf("%s: %s, %d read", l.label, what, read))
			items, next, err := page[Item](ctx, l, list, address)
			switch {
			case isTooDeep(err) && links == 0 && mayShrink(ctx):
				return errPageFails
			case isTooDeep(err) && links > 0, links > maxItems/size:
				return diag.Failure(fmt.Sprintf("more %s of %s changed at %s than GitHub will list", what, l.label,
					l.mark.Since[list].Format(time.RFC3339)), "quote this repository's threads one by one")
			case err != nil || len(items) == 0:
				return err
			}
			if err := store(items); err != nil {
				return err
			}
			read += len(items)
			latest := changed(slices.MaxFunc(items, byChange)).UTC()
			// A page that is out of order may have jumped past changes that are still to come.
			advanced := latest.After(l.mark.Since[list]) && (next == "" || slices.IsSortedFunc(items, byChange))
			if address, links = next, links+1; !advanced {
				continue
			}
			l.mark.Since[list] = latest
			if err := l.listing.Mark(l.mark); err != nil {
				return err
			}
			if next != "" {
				address, links = l.changesAddress(list, size), 0
			}
		}
		return nil
	})
}

// pulls reads the branches of the pull requests that the list of issues showed to have
// changed. Their own list has no since parameter. So it is read from the newest change
// until all are found, and from its other end too if it stops short. The rest are asked
// for one by one.
func (l *lister) pulls(ctx context.Context) error {
	err := l.pullsFrom(ctx, "desc", &l.mark.PullsRead)
	if isTooDeep(err) {
		err = l.pullsFrom(ctx, "asc", new(int))
	}
	if err != nil && !isTooDeep(err) {
		return err
	}
	for _, number := range slices.Sorted(maps.Keys(l.mark.Pulls)) {
		l.reportPulls()
		address := fmt.Sprintf("%s/pulls/%d", l.root, number)
		pull, _, err := ask[github.PullRequest](ctx, l.GitHub, address, versionFor(pullsList))
		switch {
		case errors.Is(err, errNotFound):
			delete(l.mark.Pulls, number)
		case err != nil:
			return err
		default:
			if err := l.putPulls([]*github.PullRequest{&pull}); err != nil {
				return err
			}
		}
	}
	l.mark.PullsRead = 0
	return l.listing.Mark(l.mark)
}

// pullsFrom reads the list of pull requests in one direction, after the first *read items.
func (l *lister) pullsFrom(ctx context.Context, direction string, read *int) error {
	return l.inSmallerPages(ctx, func(ctx context.Context, size int) error {
		for len(l.mark.Pulls) > 0 && *read < maxItems {
			l.reportPulls()
			number := *read/size + 1
			address := fmt.Sprintf("%s/pulls?state=all&sort=updated&direction=%s&per_page=%d&page=%d",
				l.root, direction, size, number)
			pulls, next, err := page[github.PullRequest](ctx, l, pullsList, address)
			if err != nil || len(pulls) == 0 {
				return err
			}
			*read = number * size
			oldest := slices.MinFunc(slices.Collect(maps.Values(l.mark.Pulls)), time.Time.Compare)
			passedAll := direction == "desc" && pulls[len(pulls)-1].GetUpdatedAt().Before(oldest)
			if err := l.putPulls(pulls); err != nil || next == "" || passedAll {
				return err
			}
		}
		return nil
	})
}

func (l *lister) reportPulls() {
	l.settings.Progress(fmt.Sprintf("%s: pull requests, %d to go", l.label, len(l.mark.Pulls)))
}

// putPulls stores the branches of those of the pull requests that are waited for.
func (l *lister) putPulls(pulls []*github.PullRequest) error {
	branches := map[int]*listing.Branch{}
	for _, pull := range pulls {
		if pull.GetNumber() == 0 {
			return errors.New("a pull request without a number")
		}
		if _, wanted := l.mark.Pulls[pull.GetNumber()]; wanted {
			branches[pull.GetNumber()] = branchOf(pull)
		}
	}
	if err := l.listing.Edit(slices.Collect(maps.Keys(branches)), func(t *listing.Thread) {
		t.Branch = branches[t.Number]
		t.Branch.AsOf = t.Updated
		delete(l.mark.Pulls, t.Number)
	}); err != nil {
		return err
	}
	return l.listing.Mark(l.mark)
}
