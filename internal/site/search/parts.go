package search

import "strings"

// partBytes is about 1.5 kB gzipped, so that five results from a manual weigh less than two articles.
const partBytes = 4 << 10

// Parts cuts a long page into Documents that are light to fetch, between the lines of its sections.
// A query must find all its words in one part, and shows only the best part of a page in each Tier.
func (d Document) Parts() []Document {
	part := d
	part.Sections = nil
	parts, room := []Document{part}, partBytes
	for _, section := range d.Sections {
		for rest := section.Text; ; {
			if room <= 0 {
				part.Continues = true
				parts, room = append(parts, part), partBytes
			}
			section.Text, rest = cutAfter(rest, room)
			last := &parts[len(parts)-1]
			last.Sections = append(last.Sections, section)
			if room -= len(section.Heading) + len(section.Text) + 1; rest == "" {
				break
			}
		}
	}
	return parts
}

// cutAfter cuts a text at the end of the line that has its nth byte.
func cutAfter(text string, n int) (first, rest string) {
	n = min(n, len(text))
	end, rest, _ := strings.Cut(text[n:], "\n")
	return text[:n+len(end)], rest
}
