package fetch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/go-github/v60/github"
)

const (
	// pageSize is the most that GitHub puts on a page.
	pageSize = 100
	// maxItems stops a list that would otherwise never end. A timeline repeats every
	// comment among its events, so this is well above maxComments.
	maxItems = 100_000
)

// pageSizes are tried in turn on a list that fails, since GitHub gives up on a page that
// takes it too long to make. Each divides the one before, so a list can go on where it was.
var pageSizes = []int{pageSize, 50, 10}

// errPageFails says that a page should be asked for in a smaller size.
var errPageFails = errors.New("the page fails at this size")

// shrinkable is the key of the context of a request that may end in errPageFails.
type shrinkable struct{}

func mayShrink(ctx context.Context) bool { return ctx.Value(shrinkable{}) != nil }

// inSmallerPages calls read with each size of page, for as long as it fails for that size.
func (g *GitHub) inSmallerPages(ctx context.Context, read func(ctx context.Context, size int) error) error {
	last := len(pageSizes) - 1
	for i, size := range pageSizes[:last] {
		if err := read(context.WithValue(ctx, shrinkable{}, true), size); !errors.Is(err, errPageFails) {
			return err
		}
		g.settings.Notice(fmt.Sprintf("GitHub fails on pages of %d items; asking for %d", size, pageSizes[i+1]))
	}
	return read(ctx, pageSizes[last])
}

// A visit makes the requests about one thread or person, and holds their cached answers.
type visit struct {
	*GitHub
	cache *cache
	// label names what is being fetched, for progress.
	label string
	// paged says that some list took more than one page.
	paged bool
}

// uncachedVisit starts a visit whose answers are not kept on disk.
func (g *GitHub) uncachedVisit(label string) *visit {
	return &visit{GitHub: g, cache: openCache("", "", nil), label: label}
}

// ask makes one request, in a version of the API, and decodes its answer.
func ask[Reply any](
	ctx context.Context, g *GitHub, address, version string, options ...github.RequestOption,
) (reply Reply, response *github.Response, err error) {
	request, err := g.client.NewRequest(http.MethodGet, address, nil, append(options, github.WithVersion(version))...)
	if err != nil {
		return reply, nil, err
	}
	if response, err = g.client.Do(ctx, request, &reply); status(err) == http.StatusNotFound {
		err = errNotFound
	}
	return reply, response, err
}

// get asks for one address, conditionally if it is cached, and returns what
// reduce keeps of the answer, with the address of the next page if any.
func get[Reply, Kept any](
	ctx context.Context, v *visit, address string, reduce func(Reply) (Kept, error),
) (kept Kept, next string, err error) {
	var cached Kept
	old := v.cache.Answers[address]
	conditional := old.ETag != "" && json.Unmarshal(old.Value, &cached) == nil
	reply, response, err := ask[Reply](ctx, v.GitHub, address, currentVersion, func(request *http.Request) {
		if conditional {
			request.Header.Set("If-None-Match", old.ETag)
		}
	})
	switch {
	case conditional && status(err) == http.StatusNotModified:
		return cached, old.Next, nil
	case err != nil:
		return kept, "", err
	}
	if kept, err = reduce(reply); err != nil {
		return kept, "", err
	}
	next = v.nextPage(response)
	value, err := json.Marshal(kept)
	v.cache.Answers[address], v.cache.changed = answer{response.Header.Get("ETag"), next, value}, true
	return kept, next, err
}

var nextLinkForm = regexp.MustCompile(`<([^>]*)>[^<]*;\s*rel="?next\b`)

// nextPage reads the whole link, since go-github keeps only a page number
// and so misses a link that has a cursor instead.
func (g *GitHub) nextPage(response *github.Response) string {
	if m := nextLinkForm.FindStringSubmatch(strings.Join(response.Header.Values("Link"), ", ")); m != nil {
		return strings.TrimPrefix(m[1], g.client.BaseURL.String())
	}
	return ""
}

// A listPage is what is kept of a page, and how many items it had in all.
type listPage[Kept any] struct {
	Size int    `json:"size"`
	Kept []Kept `json:"kept"`
}

// list reads every page of a list, and stops early once it has kept more than
// limit items. keep reports false for an item that the archive does not take.
func list[Item, Kept any](
	ctx context.Context, v *visit, path, what string, limit int, keep func(*Item) (Kept, bool),
) ([]Kept, error) {
	reduce := func(items []*Item) (listPage[Kept], error) {
		page := listPage[Kept]{Size: len(items)}
		if items == nil {
			return page, errors.New("null in place of a list")
		}
		for _, item := range items {
			if item == nil {
				return page, errors.New("null in a list")
			}
			if kept, ok := keep(item); ok {
				page.Kept = append(page.Kept, kept)
			}
		}
		return page, nil
	}

	var all []Kept
	err := v.inSmallerPages(ctx, func(ctx context.Context, size int) (err error) {
		all, err = readPages(ctx, v, path, what, size, limit, reduce)
		return err
	})
	return all, err
}

// readPages reads a list from its start, in pages of one size.
func readPages[Reply, Kept any](
	ctx context.Context, v *visit, path, what string, size, limit int, reduce func(Reply) (listPage[Kept], error),
) ([]Kept, error) {
	var all []Kept
	address, full, seen := fmt.Sprintf("%s?per_page=%d", path, size), size, map[string]bool{}
	for number := 1; address != "" && len(all) <= limit; number++ {
		if seen[address] || number > maxItems/size {
			return nil, fmt.Errorf("the list of %s never ends", what)
		}
		seen[address], v.paged = true, v.paged || number > 1
		v.settings.Progress(fmt.Sprintf("%s: %s, page %d", v.label, what, number))
		page, next, err := get(ctx, v, address, reduce)
		if err != nil {
			return nil, err
		}
		all = append(all, page.Kept...)
		if next != "" && page.Size > 0 {
			full = page.Size
		} else if page.Size >= full {
			// When a new item starts a further page, the full page before it is still "not
			// modified" and so gives no link onward. The next page is asked for anyway.
			if next = pageAfter(address, number); next == "" {
				delete(v.cache.Answers, address)
			}
		}
		address = next
	}
	return all, nil
}

// pageAfter gives the address that follows a page's, or "" when the page was
// reached by a cursor, from which the next cannot be told.
func pageAfter(address string, number int) string {
	path, rawQuery, _ := strings.Cut(address, "?")
	query, err := url.ParseQuery(rawQuery)
	if err != nil || query.Has("after") || (number > 1 && !query.Has("page")) {
		return ""
	}
	query.Set("page", strconv.Itoa(number+1))
	return path + "?" + query.Encode()
}
