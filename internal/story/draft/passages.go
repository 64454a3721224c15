package draft

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

const (
	// Each passage is compared with all that the documentation ever said, so
	// these bound the wait. The first covers a post of 2,000 words.
	maxOpeningPassages, maxReplyPassages = 800, 300
	// A passage of fewer than passageWords could match the documentation by chance.
	passageWords = 6
	// People also paste a part of a sentence without quotation marks, so a long
	// sentence is tried in windows of windowWords, one at every windowStep words.
	// So many words in a row are no coincidence.
	windowWords, windowStep = 10, 3
)

var inQuotationMarks = regexp.MustCompile(`"[^"]+"|“[^”]+”|«[^»]+»`)

// Passages returns whatever in the thread may be a quotation of documentation,
// likeliest first. The opening post comes first, and is searched most closely.
func (s *Story) Passages() []string {
	var opening, replies candidates
	for _, p := range s.posts {
		switch {
		case p.ID == source.Opening:
			opening.add(p.text)
		case !archive.IsBot(p.Author) && len(replies.setOff) < maxReplyPassages:
			replies.add(p.text)
		}
	}
	seen := map[string]bool{}
	first := func(n int, tiers ...[]string) []string {
		passages := slices.DeleteFunc(slices.Concat(tiers...), func(passage string) bool {
			repeated := seen[passage]
			seen[passage] = true
			return repeated || word.Count(passage) < passageWords
		})
		return passages[:min(len(passages), n)]
	}
	return append(first(maxOpeningPassages, opening.setOff, opening.paragraphs, opening.sentences, opening.parts),
		first(maxReplyPassages, replies.setOff, replies.paragraphs, replies.sentences, replies.parts)...)
}

// candidates holds passages by how likely they are to be quotations: what is
// set off as one, and then ever smaller pieces of the rest, since people also
// paste without saying so.
type candidates struct{ setOff, paragraphs, sentences, parts []string }

func (c *candidates) add(comment *excerpt.Source) {
	for _, p := range comment.Document().Paragraphs() {
		switch {
		case p.Kind == document.Code:
			c.paragraphs = append(c.paragraphs, strings.Split(p.Text, "\n\n")...)
			continue
		case p.Quoted:
			c.setOff = append(c.setOff, p.Text)
		default:
			c.setOff = append(c.setOff, inQuotationMarks.FindAllString(p.Text, -1)...)
			c.paragraphs = append(c.paragraphs, p.Text)
		}
		for _, sentence := range excerpt.Sentences(p.Text) {
			c.sentences, c.parts = append(c.sentences, sentence), append(c.parts, windows(sentence)...)
		}
	}
}

func windows(sentence string) []string {
	var parts []string
	words := strings.Fields(sentence)
	for start := 0; len(words) > windowWords && start+windowWords < len(words)+windowStep; start += windowStep {
		end := min(start+windowWords, len(words))
		parts = append(parts, strings.Join(words[end-windowWords:end], " "))
	}
	return parts
}

// isForm reports whether a file is one of the forms that GitHub fills a new
// thread with. Every thread repeats their words, and none is about them.
func isForm(file string) bool {
	file = strings.ToLower(file)
	return strings.Contains(file, "issue_template") || strings.Contains(file, "pull_request_template")
}
