package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// maxComments bounds a thread, reviews and review comments included.
const maxComments = 20_000

var errTooLong = diag.Failure("it has more than 20,000 comments, which is the limit",
	"link to it, or quote it as a plain URL with by= and on=")

// Thread fetches an issue or a pull request whole, and returns it merged with
// stored, which may be nil. Changes are dated day. An error is ErrGone, ctx's
// error, or a diag.Problem without a position.
func (g *GitHub) Thread(
	ctx context.Context, ref source.Thread, stored *archive.Thread, day time.Time,
) (*archive.Thread, error) {
	at, erased := ref, []string(nil)
	if stored != nil {
		// A thread that has moved is asked for by its new name, because a redirect costs
		// quota and the old name may pass to another repository.
		if moved, err := source.ParseThread(stored.Name); err == nil {
			at = moved.Thread
		}
		for _, c := range stored.Comments {
			if c.Erased {
				erased = append(erased, c.ID, c.URL)
			}
		}
	}
	v := &visit{GitHub: g, cache: openCache(g.settings.CacheDir, threadCacheFile(ref), erased), label: ref.String()}
	defer v.cache.save()

	fresh, err := v.thread(ctx, at)
	// If a comment is deleted between the requests for two pages, another comment
	// shifts onto the page already read and is missed. So the thread is read a second
	// time before any comment is called deleted.
	if err == nil && v.paged && losesComments(stored, fresh) {
		fresh, err = v.thread(ctx, at)
	}
	if err != nil {
		return nil, g.explain(ctx, err)
	}
	if stored != nil && !stored.Comments[0].Created.Equal(fresh.Comments[0].Created) {
		return nil, diag.Failure(
			fmt.Sprintf("GitHub now has another thread at this address, opened on %s; the stored one was opened on %s",
				diag.Day(fresh.Comments[0].Created), diag.Day(stored.Comments[0].Created)),
			"set `frozen: true` to keep the stored thread, "+
				"or delete its file under content/archive/threads to take the new one")
	}
	merged := archive.MergeThread(stored, fresh, day)
	if !merged.Discussion.IsZero() {
		noteDiscussion(stored, merged, day)
	}
	return merged, nil
}

// noteDiscussion dates an issue's turning into a discussion by the fetch that first saw it.
// Comments that the issue has lost since may have gone to the discussion, so they are not
// called deleted.
func noteDiscussion(stored, merged *archive.Thread, day time.Time) {
	merged.Discussion = day
	if stored == nil {
		return
	}
	merged.Discussion = cmp.Or(stored.Discussion, day)
	for i, c := range merged.Comments {
		if c.Deleted.IsZero() {
			continue
		}
		if old := stored.Comment(c.ID); old != nil {
			merged.Comments[i].Deleted = old.Deleted
		}
	}
}

func losesComments(stored, fresh *archive.Thread) bool {
	listed := map[string]bool{}
	for _, c := range fresh.Comments {
		listed[c.ID] = true
	}
	return stored != nil && slices.ContainsFunc(stored.Comments, func(c archive.Comment) bool {
		return !listed[c.ID] && c.Deleted.IsZero() && !c.Erased
	})
}

// threadAddresses returns a thread's addresses under the API, as an issue and as a pull request.
func threadAddresses(t source.Thread) (issue, pull string) {
	repo := fmt.Sprintf("repos/%s/%s", t.Owner, t.Repo)
	return fmt.Sprint(repo, "/issues/", t.Number), fmt.Sprint(repo, "/pulls/", t.Number)
}

func (v *visit) thread(ctx context.Context, ref source.Thread) (*archive.Thread, error) {
	v.settings.Progress(v.label)
	asked, _ := threadAddresses(ref)
	thread, _, err := get(ctx, v, asked, v.issue)
	if isDeletion(err) {
		return nil, ErrGone
	}
	if err != nil {
		return nil, err
	}
	// After a rename or a transfer, the rest lies where the answer says.
	home, err := source.ParseThread(thread.Name)
	if err != nil {
		return nil, err
	}
	issue, pull := threadAddresses(home.Thread)

	said, err := list(ctx, v, issue+"/comments", "comments", maxComments, v.comment)
	if err != nil {
		return nil, err
	}
	if thread.Pull != nil {
		reviews, err := v.pull(ctx, pull, thread)
		if err != nil {
			return nil, err
		}
		said = append(said, reviews...)
	}
	if len(said) > maxComments {
		return nil, errTooLong
	}
	if err := addComments(thread, said); err != nil {
		return nil, err
	}
	events, err := list(ctx, v, issue+"/timeline", "events", math.MaxInt,
		func(e *timelineEvent) (archive.Event, bool) { return event(e, thread.Name) })
	if err != nil {
		return nil, err
	}
	// Where the timeline lacks the closing or the merge, the one that the issue itself
	// gives is used.
	for _, implied := range thread.Events {
		if !slices.ContainsFunc(events, func(e archive.Event) bool { return e.Kind == implied.Kind }) {
			events = append(events, implied)
		}
	}
	converted := func(e archive.Event) bool { return e.Kind == eventConverted }
	if i := slices.IndexFunc(events, converted); i >= 0 {
		thread.Discussion = events[i].At
	}
	thread.Events = slices.DeleteFunc(events, converted)
	return thread, nil
}

// pull adds a pull request's size and merge to its thread, and returns its
// reviews and review comments.
func (v *visit) pull(ctx context.Context, path string, thread *archive.Thread) ([]remark, error) {
	pull, _, err := get(ctx, v, path, pullFacts)
	if err != nil {
		return nil, err
	}
	thread.Pull = &pull.Size
	if !pull.Merge.At.IsZero() {
		thread.State = archive.StateMerged
		thread.Events = append(thread.Events, pull.Merge)
	}
	reviews, err := list(ctx, v, path+"/reviews", "reviews", maxComments, v.review)
	if err != nil {
		return nil, err
	}
	onDiff, err := list(ctx, v, path+"/comments", "review comments", maxComments, v.reviewComment)
	return append(reviews, onDiff...), err
}

// addComments adds the remarks to a thread. It leaves out a review that is not yet
// submitted, which only the token's owner can see, and any comment that came twice
// by shifting from one page onto the next.
func addComments(thread *archive.Thread, said []remark) error {
	pending, seen := map[int64]bool{}, map[string]bool{}
	submitted := map[int64]time.Time{}
	for _, r := range said {
		if r.Verdict == "pending" {
			pending[r.Review] = true
		} else if r.Verdict != "" {
			submitted[r.Review] = r.Created
		}
	}
	for _, r := range said {
		if pending[r.Review] || seen[r.ID] {
			continue
		}
		if r.Created.IsZero() {
			return errors.New("a comment has no date")
		}
		if r.URL == "" {
			r.URL = thread.URL + "#" + r.ID
		}
		// A review's comments change when it is submitted, before anyone has read them.
		if !r.Edited.After(submitted[r.Review].Add(postingTime)) {
			r.Edited = time.Time{}
		}
		seen[r.ID] = true
		thread.Comments = append(thread.Comments, r.Comment)
	}
	return nil
}
