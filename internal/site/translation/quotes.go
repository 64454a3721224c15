package translation

import (
	"fmt"
	"slices"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// CompareQuotes warns of each passage that one version of a page quotes and
// another does not. Two quotes are of one passage when they ask for it in the
// same way, or the archive shows that they come to the same words.
func CompareQuotes(versions Versions, a *archive.Archive) diag.List {
	if len(versions) < 2 || !slices.ContainsFunc(versions, func(p *page.Page) bool { return len(p.Directives) > 0 }) {
		return nil
	}
	var problems diag.List
	first := cite.Quotes(a, versions[0])
	for _, p := range versions[1:] {
		quotes := cite.Quotes(a, p)
		extra, lacking := unmatched(quotes, first), unmatched(first, quotes)
		for _, q := range extra {
			i := slices.IndexFunc(lacking, func(other cite.State) bool {
				return other.URL == q.URL && other.Source == q.Source
			})
			if i < 0 {
				problems = append(problems, lonely(q, versions[0]))
				continue
			}
			problems.Warn(q.Pos, fmt.Sprintf("this quotes another passage of %s than %s does", q.Source, lacking[i].Pos),
				"give both quotes the same arguments and the same pasted words")
			lacking = slices.Delete(lacking, i, i+1)
		}
		for _, q := range lacking {
			problems = append(problems, lonely(q, p))
		}
	}
	return problems
}

func lonely(q cite.State, other *page.Page) diag.Problem {
	return diag.Problem{
		Pos: q.Pos, Severity: diag.Warning,
		Message: fmt.Sprintf("%s does not quote this passage of %s", other.Path, q.Source),
		Hint:    "copy the quote there, or remove it here",
	}
}

// unmatched returns the quotes whose passage is not among the others.
func unmatched(quotes, others []cite.State) []cite.State {
	keys, pins := map[archive.Key]bool{}, map[archive.Pin]bool{}
	for _, q := range others {
		keys[q.Key], pins[q.Pin.Words()] = true, !q.Pin.IsZero()
	}
	return slices.DeleteFunc(slices.Clone(quotes), func(q cite.State) bool { return keys[q.Key] || pins[q.Pin.Words()] })
}
