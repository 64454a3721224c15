package mention

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/text/document"
)

// pageVotes paragraphs of a thread's hunks must agree on what a file of an unknown name became.
const pageVotes = 2

// A page is a file that paragraphs have stood in.
type page struct {
	path string
	// pull is set if the paragraphs stood there only within that pull request. Many new
	// documents are drafted under one name, such as proposal-XXXX.md, and are not one page.
	pull int
}

// pagesOf lists the pages that a paragraph has stood in, oldest first.
func pagesOf(revisions []archive.Revision) []page {
	var pages []page
	first := 0
	for i, r := range revisions {
		switch next := i + 1; {
		case r.Change == archive.Removed:
		case next == len(revisions):
			pages = append(pages, page{path: r.Path})
		case revisions[next].Path != r.Path || revisions[next].Change == archive.Removed:
			p := page{path: r.Path}
			if revisions[first].Reached().Equal(revisions[next].Reached()) {
				p.pull = r.Pull
			}
			pages, first = append(pages, p), next
		}
	}
	return pages
}

// wasIn reports whether the paragraph has ever stood in one of the pages.
func (p *paragraph) wasIn(pages []page) bool {
	return slices.ContainsFunc(p.pages, func(own page) bool { return slices.Contains(pages, own) })
}

// reviewedPages says which pages each file that was reviewed in the thread stands for. A new
// document may be reviewed under a name that git has lost, and is then known by its paragraphs.
func (r *reader) reviewedPages() map[string][]page {
	pages, votes := map[string][]page{}, map[string]map[page]int{}
	voted := map[[2]string]bool{}
	for _, c := range r.thread.Comments {
		if c.Diff == nil {
			continue
		}
		path := c.Diff.Path
		public, draft := page{path: path}, page{path, r.thread.Number}
		switch {
		case r.known[public]:
			pages[path] = []page{public, draft}
		case r.became[draft] != page{}:
			pages[path] = []page{draft, r.became[draft]}
		case document.IsDocumentation(path):
			if votes[path] == nil {
				votes[path] = map[page]int{}
			}
			h := r.hunk(c.Diff)
			for _, text := range slices.Concat(h.above, []string{h.block.Text}) {
				if !voted[[2]string{path, text}] {
					voted[[2]string{path, text}] = true
					r.vote(votes[path], text, c.Created)
				}
			}
		}
	}
	for path, counts := range votes {
		ranked := slices.SortedFunc(maps.Keys(counts), func(a, b page) int {
			return cmp.Or(counts[b]-counts[a], cmp.Compare(a.path, b.path), a.pull-b.pull)
		})
		if len(ranked) > 0 && counts[ranked[0]] >= pageVotes {
			pages[path] = []page{ranked[0], {path, r.thread.Number}}
		}
	}
	return pages
}

// vote counts a reviewed paragraph for the page in which it later landed. One that had landed
// before was copied, and says nothing of what the reviewed file became.
func (x *Index) vote(votes map[page]int, text string, at time.Time) {
	terms := x.termsOf(text)
	uses := x.exactly(terms)
	if len(terms) < quoteWords || len(uses) == 0 {
		return
	}
	first := uses[0].firstPublic()
	if !slices.ContainsFunc(uses, func(u use) bool { return u.firstPublic() != first || u.bornBy(at) }) {
		votes[first]++
	}
}

// firstPublic returns the first page on which readers saw the paragraph, or its draft if they never did.
func (p *paragraph) firstPublic() page {
	return p.pages[max(0, slices.IndexFunc(p.pages, func(own page) bool { return own.pull == 0 }))]
}
