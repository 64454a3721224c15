package lineage

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/history/gitrepo"
	"letopis/internal/history/source"
)

// A wrong number is worse than none, and a bare #123 may be an issue. So only the
// forms that tools write when they merge a pull request count. In each, the last
// group is the number, and a group before it is the repository that the number is of.
var (
	pullInSubject = []*regexp.Regexp{
		// GitHub's button, and people who imitate it.
		regexp.MustCompile(`^(?i:merged? (?:pull request|PR)|pull request) ([\w.-]+/[\w.-]+)?#(\d+)\b(?:$|[^,])`),
		// The scripts of Bitcoin Core and of bors. A batch, "Merge #1 #2", names no one request.
		regexp.MustCompile(`^(?:Merge|(?:Auto|Rollup) merge of) ([\w.-]+/[\w.-]+)?#(\d+)(?:$|:| - | from | into )`),
		// A merge by hand of the branch that GitHub keeps for each request.
		regexp.MustCompile(`^Merge (?:remote-tracking branch|branch|commit) ` +
			`'(?:[\w./-]+[/-])?(?:pull|pr)[/-](\d+)(?:/head)?'(?: of \S+)?(?: into \S+)?$`),
		// Gitea and Bitbucket.
		regexp.MustCompile(`^Merge pull request '.*' \(#(\d+)\) from |^Merged in \S+ \(pull request #(\d+)\)`),
		// A squashed request.
		regexp.MustCompile(`\((?:#|GH-|PR #)(\d+)\)\.?$`),
	}
	pullInBody = []*regexp.Regexp{
		regexp.MustCompile(`(?im)^(?:PR|PR-URL|Pull[- ]Request(?: resolved)?|Closes|Merges):?\s+` +
			`\S*/([\w.-]+/[\w.-]+)/pull/(\d+)`),
		regexp.MustCompile(`(?im)^(?:PR|Pull[- ]Request):?\s+#(\d+)\s*$`),
	}
	// mergeRequest is how GitLab signs a merge. Its numbers are not those of pull
	// requests, and there #123 is always an issue.
	mergeRequest = regexp.MustCompile(`(?m)^See merge request \S*!\d+`)
)

// pullRequest returns the number of the pull request that a commit's message says it
// merged into the repository at home, or zero.
//
// Ask it of the commit that landed a change. What lies within a merge may have come
// from a fork, whose pull requests have numbers of their own.
func pullRequest(c gitrepo.Commit, home source.RepoURL) int {
	m := firstMatch(pullInSubject, c.Subject)
	if m == nil {
		m = firstMatch(pullInBody, c.Body)
	}
	if m == nil || mergeRequest.MatchString(c.Body) || !home.HasPulls() {
		return 0
	}
	groups := slices.DeleteFunc(m[1:], func(group string) bool { return group == "" })
	if len(groups) > 1 && home != "" && !strings.EqualFold(groups[0], source.RepoName(string(home))) {
		return 0
	}
	number, err := strconv.Atoi(groups[len(groups)-1])
	if err != nil {
		return 0
	}
	return number
}

func firstMatch(patterns []*regexp.Regexp, text string) []string {
	for _, pattern := range patterns {
		if m := pattern.FindStringSubmatch(text); m != nil {
			return m
		}
	}
	return nil
}
