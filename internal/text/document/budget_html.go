package document

import (
	"bytes"
	"cmp"
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// reopenedTags are those that an HTML parser opens again, with their attributes,
// in every later element for as long as they are left unclosed.
var reopenedTags = []atom.Atom{
	atom.A, atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.Nobr,
	atom.S, atom.Small, atom.Strike, atom.Strong, atom.Tt, atom.U,
}

// inlineTags are the others that cannot keep an end tag from closing one of those.
var inlineTags = []atom.Atom{
	atom.Br, atom.Del, atom.Img, atom.Input, atom.Ins, atom.Kbd, atom.Mark, atom.Picture,
	atom.Q, atom.Samp, atom.Source, atom.Span, atom.Sub, atom.Sup, atom.Var,
}

// An openingTag is one of reopenedTags in a page. Its copies are made between the
// tags with the numbers from and until, or up to the end if until is zero.
type openingTag struct {
	Range
	from, until int
}

// payForTags pays for the copies that parsing a page may make of its tags. It
// returns the page with those that cannot be paid for turned into text.
func (b *budget) payForTags(page []byte) []byte {
	openings, total := findOpeningTags(page)
	var paid []byte
	at := 0
	for _, tag := range openings {
		copies := cmp.Or(tag.until, total+1) - tag.from - 1
		if !b.grow(copies * (tag.End - tag.Start + len("<p></p>"))) {
			paid = append(paid, page[at:tag.Start]...)
			paid, at = append(paid, html.EscapeString(string(page[tag.Start:tag.End]))...), tag.End
		}
	}
	return append(paid, page[at:]...)
}

// findOpeningTags also returns the number of tags of any kind in the page.
func findOpeningTags(page []byte) (openings []openingTag, total int) {
	unclosed := map[atom.Atom][]int{} // indexes into openings
	z := html.NewTokenizer(bytes.NewReader(page))
	for end := 0; ; {
		kind := z.Next()
		where := Range{end, end + len(z.Raw())}
		end = where.End
		switch kind {
		case html.ErrorToken:
			return openings, total
		case html.TextToken, html.CommentToken, html.DoctypeToken:
			continue
		}
		total++
		name, _ := z.TagName()
		switch tag := atom.Lookup(name); {
		case slices.Contains(inlineTags, tag):
		case !slices.Contains(reopenedTags, tag):
			clear(unclosed) // across a block's edge, the parser may ignore an end tag
		case kind != html.EndTagToken:
			unclosed[tag] = append(unclosed[tag], len(openings))
			openings = append(openings, openingTag{Range: where, from: total})
		case len(unclosed[tag]) > 0:
			last := len(unclosed[tag]) - 1
			openings[unclosed[tag][last]].until, unclosed[tag] = total, unclosed[tag][:last]
		}
	}
}
