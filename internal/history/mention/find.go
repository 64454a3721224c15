package mention

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/listing"
)

// The same quotation with the same words around it, in manyThreads, is a template or a saved reply.
const manyThreads = 3

// Findings are what the threads of a repository say of a manual. The zero value says nothing.
type Findings struct {
	// Mentions and Attempts are by the paragraph's ID, oldest first.
	Mentions map[string][]discussion.Mention
	Attempts map[string][]discussion.Attempt
	// Threads holds every thread by its number, such as a revision's Pull.
	Threads map[int]*discussion.Thread

	branches []branch
}

// Find reads threads one at a time, and keeps only what they say of the manual. It ends with
// the first error of the sequence.
func (x *Index) Find(threads iter.Seq2[*listing.Thread, error]) (*Findings, error) {
	f := &Findings{
		Mentions: map[string][]discussion.Mention{}, Attempts: map[string][]discussion.Attempt{},
		Threads: map[int]*discussion.Thread{},
	}
	promised := map[*discussion.Thread][]int{}
	for t, err := range threads {
		if err != nil {
			return nil, err
		}
		summary := summaryOf(t)
		f.Threads[t.Number] = summary
		if t.Branch != nil {
			f.branches = append(f.branches, branch{summary, *t.Branch})
		}
		if t.State == archive.StateMerged && len(t.Comments) > 0 {
			promised[summary] = promisedIssues(t)
		}
		for _, m := range x.read(t, summary) {
			f.Mentions[m.Paragraph] = append(f.Mentions[m.Paragraph], m)
		}
	}
	for id, mentions := range f.Mentions {
		slices.SortStableFunc(mentions, func(a, b discussion.Mention) int { return a.Date.Compare(b.Date) })
		if f.Mentions[id] = withoutTemplates(mentions); len(f.Mentions[id]) == 0 {
			delete(f.Mentions, id)
		}
	}
	for pull, numbers := range promised {
		for _, number := range numbers {
			if issue := f.Threads[number]; issue != nil && closedBy(issue, pull) {
				pull.Closes = append(pull.Closes, issue)
			}
		}
	}
	return f, nil
}

// withoutTemplates drops the quotations of a paragraph that many threads repeat word for word.
func withoutTemplates(mentions []discussion.Mention) []discussion.Mention {
	threads := map[[2]string]map[*discussion.Thread]bool{}
	for _, m := range mentions {
		key := [2]string{m.Passage, m.Said}
		if threads[key] == nil {
			threads[key] = map[*discussion.Thread]bool{}
		}
		threads[key][m.Thread] = true
	}
	return slices.DeleteFunc(mentions, func(m discussion.Mention) bool {
		return m.Kind == discussion.Quote && len(threads[[2]string{m.Passage, m.Said}]) >= manyThreads
	})
}

// closingWords are those by which a pull request tells GitHub to close an issue.
var closingWords = regexp.MustCompile(`(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+` +
	`(?:([\w.-]+/[\w.-]+)?#|https?://[^/\s]+/([\w.-]+/[\w.-]+)/issues/)(\d{1,9})\b`)

// promisedIssues returns the issues of its own repository that a pull request says it closes.
func promisedIssues(t *listing.Thread) []int {
	var numbers []int
	for _, m := range closingWords.FindAllStringSubmatch(t.Title+"\n\n"+t.Comments[0].Body, -1) {
		if repo := m[1] + m[2]; repo == "" || strings.EqualFold(repo, t.RepoName()) {
			number, _ := strconv.Atoi(m[3]) // nine digits always fit
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// closedBy reports whether an issue was closed when a pull request was merged. GitHub does
// that within seconds, and a person who has to do it instead within a day.
func closedBy(issue, pull *discussion.Thread) bool {
	after := issue.Closed.Sub(pull.Closed)
	return !issue.Pull && !issue.Closed.IsZero() && after > -time.Minute && after < 24*time.Hour
}
