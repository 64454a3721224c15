package document

import "html/template"

// ParseComment reads a comment in GitHub's Markdown. Its relative links, and the
// short forms in which GitHub displays links, depend on threadURL, which may be
// empty.
func ParseComment(body, threadURL string) *Document {
	d := flatten(commentTree(body, threadURL))
	d.url = threadURL
	d.quoteEmailTail()
	d.fillBlocks()
	return d
}

// CommentHTML returns a whole comment, fit to stand inside another page: it has
// no script, style, id or heading, and loads nothing. A heading becomes
// p.heading, a picture a.picture, and a suggested change pre.suggestion.
func CommentHTML(body, threadURL string) template.HTML {
	return sanitised(commentTree(body, threadURL))
}
