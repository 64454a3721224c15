package document

import (
	"regexp"
	"strings"

	"letopis/internal/text/word"
)

// titleField is a title in YAML or TOML front matter, or in a header like that of an e-mail, as proposals have.
var titleField = regexp.MustCompile(`(?im)^[ \t]*(?:page_)?title[ \t]*[:=][ \t]*(?:[>|][-+]?\n[ \t]+)?(\S.*)$`)

// Title returns what a file calls itself, or "". That is a field of its front matter or of a block of
// code that opens it, or else its first heading. The file must be as Parse needs it.
func (f *Format) Title(content []byte) string {
	// A longer title is a paragraph that was marked up wrongly.
	const longest = 160
	blocks := f.Parse(content).Blocks
	header := string(frontMatter.Find(content))
	if len(blocks) > 0 && blocks[0].Kind.Preformatted() && header == "" {
		header = blocks[0].Text
	}
	title := ""
	if m := titleField.FindStringSubmatch(header); m != nil {
		title = unquoted(strings.TrimSpace(m[1]))
	}
	for _, b := range blocks {
		// A heading of the first rank is what a reader sees, while front matter often adds the site's name.
		if b.Kind == Heading {
			if title == "" || b.Level == 1 && b.FirstLine == blocks[0].FirstLine {
				title = b.Text
			}
			break
		}
	}
	return strings.Clone(word.Abridge(title, longest))
}

func unquoted(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == text[last] && (text[0] == '"' || text[0] == '\'') {
		return strings.NewReplacer(`\"`, `"`, `''`, `'`).Replace(text[1:last])
	}
	return text
}
