package cite

import (
	"cmp"
	"fmt"
	"strings"

	"letopis/internal/page"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

// fewestPastedWords is how long a paragraph in the source's language must be to pass for
// the source's words. A shorter one is more likely a term that the translation keeps.
const fewestPastedWords = 4

// checkRendering looks for the source's words in the rest of a quote's body, which is
// meant for the writer's own. Whatever would read there as a quotation must be one.
// Fault ends the sentence "this reads as".
func (c *checker) checkRendering(req *quoteRequest, quoted *excerpt.Excerpt, text *excerpt.Source, fault string) {
	if len(req.Paragraphs) == 0 {
		return
	}
	original := baseLanguage(cmp.Or(req.Args.Value("lang"), quoted.Lang()))
	for _, p := range req.Paragraphs {
		query, err := excerpt.Pasted(p.Text)
		if err != nil || !c.readsAsPasted(p, original) || len(excerpt.LocateAll(query, []*excerpt.Source{text})) > 0 {
			continue
		}
		c.problems.Warn(p.Pos, fmt.Sprintf("this reads as %s: %s", fault, word.Abridge(p.Text, passageLength)),
			"paste the source's words exactly, as the blockquote that opens the body; "+
				"write your own in the page's language, or outside the quote")
	}
}

// readsAsPasted reports whether a reader would take a paragraph of the body for the
// source's. Beside an original in another language, what is in the page's language is
// the translation, even in a blockquote.
func (c *checker) readsAsPasted(p page.BodyParagraph, original string) bool {
	own := baseLanguage(c.page.Lang)
	if original == own {
		return p.Quoted
	}
	lang := document.GuessLang(p.Prose)
	return lang == original && (p.Quoted || word.Count(p.Prose) >= fewestPastedWords)
}

func baseLanguage(tag string) string {
	base, _, _ := strings.Cut(strings.ToLower(tag), "-")
	return base
}
