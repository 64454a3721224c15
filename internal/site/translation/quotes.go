package translation

import (
	"fmt"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/story"
)

// CompareQuotes warns of each passage that one version of a page quotes and
// another does not. Two quotes are of one passage when they ask for it in the
// same way, or the archive shows that they come to the same words.
func CompareQuotes(versions Versions, a *archive.Archive) diag.List {
	if len(versions) < 2 || !slices.ContainsFunc(versions, func(p *page.Page) bool { return len(p.Directives) > 0 }) {
		return nil
	}
	var problems diag.List
	first := story.Quotes(versions[0], a)
	for _, p := range versions[1:] {
		quotes := story.Quotes(p, a)
		extra, lacking := unmatched(quotes, first), unmatched(first, quotes)
		for _, q := range extra {
			i := slices.IndexFunc(lacking, func(other story.QuoteState) bool { return other.URL == q.URL && other.Thread == q.Thread })
			if i < 0 {
				problems = append(problems, lonely(q, versions[0]))
				continue
			}
			problems.Warn(q.Pos, fmt.Sprintf("this quotes another passage of %s than %s does", q.Thread, lacking[i].Pos),
				"give both quotes the same arguments and the same pasted words")
			lacking = slices.Delete(lacking, i, i+1)
		}
		for _, q := range lacking {
			problems = append(problems, lonely(q, p))
		}
	}
	return problems
}

func lonely(q story.QuoteState, other *page.Page) diag.Problem {
	return diag.Problem{
		Pos: q.Pos, Severity: diag.Warning, Message: fmt.Sprintf("%s does not quote this passage of %s", other.Path, q.Thread),
		Hint: "copy the quote there, or remove it here",
	}
}

// unmatched returns the quotes whose passage is not among the others.
func unmatched(quotes, others []story.QuoteState) []story.QuoteState {
	keys, pins := map[archive.QuoteKey]bool{}, map[archive.Pin]bool{}
	for _, q := range others {
		keys[q.Key], pins[q.Pin.Words()] = true, q.Pin != archive.Pin{}
	}
	return slices.DeleteFunc(slices.Clone(quotes), func(q story.QuoteState) bool { return keys[q.Key] || pins[q.Pin.Words()] })
}
