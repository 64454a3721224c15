package fetch

import (
	"context"
	"fmt"
)

// A Cost is what List would take.
type Cost struct {
	// Requests is an estimate. It is too low where GitHub stops counting a list, which
	// for comments is at about 30,000.
	Requests int
	// Quota is how many requests GitHub allows in an hour, and Left how many of this
	// hour's are left. Both are zero on a server that sets no limit.
	Quota, Left int
}

// Estimate says what List would cost if it were called next. That takes four requests.
func (g *GitHub) Estimate(ctx context.Context, repo string) (Cost, error) {
	listed, err := g.Listed(repo)
	if err != nil {
		return Cost{}, err
	}
	l := g.listerOf(repo, listed)
	cost, err := l.estimate(ctx)
	if err != nil {
		return Cost{}, l.explain(ctx, err)
	}
	return cost, nil
}

func (l *lister) estimate(ctx context.Context) (Cost, error) {
	var cost Cost
	// count reads a list in pages of one item, so that the number of the last page is its length.
	count := func(address string) (length, firstNumber int, err error) {
		items, response, err := ask[[]struct{ Number int }](ctx, l.GitHub, address, currentVersion)
		if err != nil || len(items) == 0 {
			return 0, 0, err
		}
		cost.Quota, cost.Left = response.Rate.Limit, response.Rate.Remaining
		return max(1, response.LastPage), items[0].Number, nil
	}
	comments, _, err := count(l.changesAddress(commentsList, 1))
	if err != nil {
		return cost, err
	}
	reviewComments, _, err := count(l.changesAddress(reviewCommentsList, 1))
	if err != nil {
		return cost, err
	}
	// The list of issues does not tell its length, but the newest one's number is close to it.
	_, threads, err := count(fmt.Sprintf("%s/issues?state=all&sort=created&direction=desc&per_page=1", l.root))
	if err != nil {
		return cost, err
	}
	pulls, _, err := count(fmt.Sprintf("%s/pulls?state=all&per_page=1", l.root))
	// Once any comments are listed, all the threads already are. Only those that have changed are then
	// asked for, and a thread mostly changes by a comment.
	if !l.mark.Since[commentsList].IsZero() || l.mark.Complete {
		threads = min(threads, comments+reviewComments)
		pulls = min(pulls, threads)
	}
	cost.Requests = 1 // for the repository itself
	for _, items := range []int{threads, pulls, comments, reviewComments} {
		// A page repeats the last item of the one before it.
		cost.Requests += items/(pageSize-1) + 1
	}
	return cost, err
}
