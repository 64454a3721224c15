package document

import "net/url"

// ParseComment reads a comment in GitHub's Markdown. Its relative links, and the
// short forms in which GitHub displays links, depend on threadURL, which may be
// empty.
func ParseComment(body, threadURL string) *Document {
	base, err := url.Parse(threadURL)
	if err != nil {
		base = &url.URL{}
	}
	d := flatten(commentTree(body, base), base)
	d.url = threadURL
	d.quoteEmailTail()
	d.fillBlocks()
	return d
}
