package document

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/text/word"
)

var (
	// titleField is a title in YAML or TOML front matter, or in a header.
	titleField = regexp.MustCompile(`(?im)^[ \t]*(?:page_)?title[ \t]*[:=][ \t]*(?:[>|][-+]?\n[ \t]+)?(\S.*)$`)
	// headerField opens a header like that of an e-mail, as proposals and specifications have.
	headerField = regexp.MustCompile(`\A\s*[A-Z][\w-]*: `)
)

// Title returns what a file calls itself, or "". That is a field of its front matter or of a header
// above its first heading, or else that heading. The file must be as Parse needs it.
func (f *Format) Title(content []byte) string {
	// A longer title is a paragraph that was marked up wrongly.
	const longest = 160
	blocks := f.Parse(content).Blocks
	header := string(frontMatter.Find(content))
	var heading Block
	for _, b := range blocks {
		if b.Kind == Heading {
			heading = b
			break
		}
		if b.Kind.Preformatted() && !titleField.MatchString(header) && headerField.MatchString(b.Text) {
			header = b.Text
		}
	}
	title := heading.Text
	// The page's own heading is what a reader sees, while front matter often adds the site's name.
	if m := titleField.FindStringSubmatch(header); m != nil && titleHeading(blocks) < 0 {
		title = unquoted(strings.TrimSpace(m[1]))
	}
	return strings.Clone(word.Abridge(title, longest))
}

// titleHeading returns the index of the heading that names the whole file, or -1. That is the first
// heading, if it is of the first level and opens the file. It may also follow some prose, such as a
// banner, provided that no other heading is of the first level.
func titleHeading(blocks []Block) int {
	isTop := func(b Block) bool { return b.Kind == Heading && b.Level == 1 }
	first := slices.IndexFunc(blocks, func(b Block) bool { return b.Kind == Heading || b.Kind.Preformatted() })
	if first < 0 || !isTop(blocks[first]) || first > 0 && slices.ContainsFunc(blocks[first+1:], isTop) {
		return -1
	}
	return first
}

func unquoted(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == text[last] && (text[0] == '"' || text[0] == '\'') {
		return strings.NewReplacer(`\"`, `"`, `''`, `'`).Replace(text[1:last])
	}
	return text
}
