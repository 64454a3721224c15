package scaffold

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/prose"
)

const (
	// maxPassages bounds the search of a thread with thousands of comments.
	maxPassages = 3000
	// passageWords is the fewest that could only have come from the documentation.
	passageWords = 6
	// windowWords in a row, with no mark of quotation, are still no coincidence.
	// A window starts at every windowStep words.
	windowWords, windowStep = 10, 3
)

var inQuotationMarks = regexp.MustCompile(`"[^"]+"|“[^”]+”|«[^»]+»`)

// Passages returns whatever in the thread may be a quotation of documentation,
// likeliest first: post by post what is set off as one; then the plain prose,
// since people also paste without saying so; then parts of its sentences.
func (s *Story) Passages() []string {
	var setOff, plain, parts []string
	for _, post := range s.posts {
		if isBot(post.Author) {
			continue
		}
		for _, p := range post.text.Paragraphs() {
			switch {
			case p.Kind == prose.Code:
				plain = append(plain, strings.Split(p.Text, "\n\n")...)
				continue
			case p.Quoted:
				setOff = append(setOff, p.Text)
			default:
				setOff = append(setOff, inQuotationMarks.FindAllString(p.Text, -1)...)
				plain = append(plain, p.Text)
			}
			for _, sentence := range prose.Sentences(p.Text) {
				plain = append(plain, sentence)
				if len(parts) < maxPassages {
					parts = append(parts, windows(sentence)...)
				}
			}
		}
	}
	seen := map[string]bool{}
	passages := slices.DeleteFunc(slices.Concat(setOff, plain, parts), func(passage string) bool {
		repeated := seen[passage]
		seen[passage] = true
		return repeated || countWords(passage) < passageWords
	})
	return passages[:min(len(passages), maxPassages)]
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

// IsForm reports whether a file is one of the forms that GitHub fills a new
// thread with. Every thread repeats their words, and none is about them.
func IsForm(file string) bool {
	file = strings.ToLower(file)
	return strings.Contains(file, "issue_template") || strings.Contains(file, "pull_request_template")
}
