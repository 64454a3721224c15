package page

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"letopis/internal/page/typography"
)

var sizeInAlt = regexp.MustCompile(`\|\d{2,4}(?:x\d+)?$`)

// picture adds a picture that is written in Markdown.
func (r *renderer) picture(n *ast.Image) {
	source := r.address(`<img src="`, Link{Pos: r.pos(n), Target: unescape(string(n.Destination)), Picture: true})
	words := r.plainText(n)
	if sizeInAlt.MatchString(words) {
		r.problems.Warn(r.pos(n), "a size after a picture's words, as Obsidian writes it, is not read", sizeHint)
	}
	alt := escape(typography.Set(r.page.Lang, words))
	r.run.word(`" alt="`+alt+`"`+attribute("title", unescape(string(n.Title))), "")
	if source != nil {
		r.run.markup(piece{size: &Size{Of: source}})
	}
	r.run.tag(` loading="lazy">`)
}

// missingSize returns the hole for what a written <img> lacks of its size, or
// nil. One with a class, or with a height in its style, may be sized by CSS,
// and a width from the file would then stretch it.
func missingSize(tag html.Token, source *Link) *Size {
	width, height := valueOf(tag, "width"), valueOf(tag, "height")
	styled := valueOf(tag, "class") != "" || strings.Contains(strings.ToLower(valueOf(tag, "style")), "height")
	if tag.Data != "img" || source == nil || styled || width != "" && height != "" {
		return nil
	}
	if width+height != "" && pixels(width+height) == 0 {
		return nil // a share of the column, such as 50%, has no counterpart in pixels
	}
	return &Size{source, pixels(width), pixels(height)}
}

// keepShape gives an <img> with both a width and a height that shape, and
// reports whether it did. The theme lets heights follow widths, so that pictures
// shrink on a phone, and a browser would otherwise take the shape of the file.
func keepShape(tag *html.Token) bool {
	if tag.Data != "img" {
		return false
	}
	width, height := pixels(valueOf(*tag, "width")), pixels(valueOf(*tag, "height"))
	if width == 0 || height == 0 || valueOf(*tag, "style") != "" {
		return false
	}
	tag.Attr = append(tag.Attr, html.Attribute{Key: "style", Val: fmt.Sprintf("aspect-ratio:%d/%d", width, height)})
	return true
}

func valueOf(tag html.Token, key string) string {
	if i := slices.IndexFunc(tag.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return strings.TrimSpace(tag.Attr[i].Val)
	}
	return ""
}

// pixels reads "300" or "300px", and gives zero for anything else.
func pixels(length string) int {
	n, _ := strconv.ParseUint(strings.TrimSuffix(strings.ToLower(length), "px"), 10, 16)
	return int(n)
}
