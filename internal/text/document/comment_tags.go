package document

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Some real tags, such as <u>, <center> and <video>, are spelled out in a document's
// Text as pseudo-tags are. Pins are digests of that text, so it cannot change. A view
// leaves such tags out and shows what they do.

// spelledTag matches those tags.
const spelledTag = `</?(?i:u|center|video|audio|source|track|font|big|abbr|acronym|cite|dfn|time|wbr|nobr|` +
	`figure|figcaption|section|article|ruby|rt|rp|bdi|bdo|colgroup|col)(?:\s[^<>]*)?/?>`

// These bytes stand around a spelledTag while the comment is parsed as HTML, and tell it
// from the same characters typed as text. They are not UTF-8, so no comment has them, and
// unlike an element they change nothing in how the parser builds its tree.
const tagStart, tagEnd = "\xfe", "\xff"

var tagEdges = strings.NewReplacer(tagStart, "", tagEnd, "")

// separateTags puts each spelledTag of a text node in a span of its own.
func separateTags(n *html.Node) {
	for {
		before, rest, _ := strings.Cut(n.Data, tagStart)
		tag, after, found := strings.Cut(rest, tagEnd)
		if !found {
			n.Data = tagEdges.Replace(n.Data)
			return
		}
		span := element(atom.Span)
		setAttribute(span, "class", classTag)
		span.AppendChild(textNode(tagEdges.Replace(tag)))
		n.Parent.InsertBefore(textNode(tagEdges.Replace(before)), n)
		n.Parent.InsertBefore(span, n)
		n.Data = after
	}
}

// spelledTags says what a view makes of the tags that a text spells out.
type spelledTags struct {
	// all holds the range of each tag, and underlined what stands between <u> and </u>.
	all, underlined []Range
	effects         map[Range]tagEffect
}

// A tagEffect is what stands in a tag's place.
type tagEffect struct {
	// video is the address of a video or a sound.
	video string
	// breaks is set where a line ends.
	breaks bool
}

// Markup returns the ranges of Text that spell a tag, and that no reader is shown.
func (d *Document) Markup() []Range { return d.tags.all }

// readTags finds which of the candidates are markup. A tag with no attribute and no
// partner, as in "wait <time> seconds", is a placeholder that was meant to be read.
func (d *Document) readTags(candidates []Range, base *url.URL) spelledTags {
	tags := spelledTags{effects: map[Range]tagEffect{}}
	unclosed := map[string][]Range{}
	for _, r := range candidates {
		tag := tokenOf([]byte(d.Text[r.Start:r.End]))
		open := unclosed[tag.Data]
		switch {
		case tag.Type != html.EndTagToken:
			unclosed[tag.Data] = append(open, r)
			hasValue := slices.ContainsFunc(tag.Attr, func(a html.Attribute) bool { return a.Val != "" })
			if hasValue || tag.DataAtom == atom.Wbr {
				tags.all = append(tags.all, r)
			}
			if source := valueOf(tag.Attr, "src"); source != "" {
				tags.effects[r] = tagEffect{video: linkAddress(source, base)}
			}
		case len(open) > 0:
			opening := open[len(open)-1]
			unclosed[tag.Data], tags.all = open[:len(open)-1], append(tags.all, opening, r)
			switch tag.DataAtom {
			case atom.U:
				tags.underlined = append(tags.underlined, Range{opening.End, r.Start})
			case atom.Center, atom.Figure, atom.Figcaption, atom.Section, atom.Article:
				tags.effects[opening] = tagEffect{breaks: d.hasTextOnBothSides(opening)}
				tags.effects[r] = tagEffect{breaks: d.hasTextOnBothSides(r)}
			}
		}
	}
	slices.SortFunc(tags.all, func(a, b Range) int { return a.Start - b.Start })
	tags.all, tags.underlined = slices.Compact(tags.all), Merged(tags.underlined)
	return tags
}

// hasTextOnBothSides reports whether r is in the middle of a line.
func (d *Document) hasTextOnBothSides(r Range) bool {
	return r.Start > 0 && d.Text[r.Start-1] != '\n' && r.End < len(d.Text) && d.Text[r.End] != '\n'
}
