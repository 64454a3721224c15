package page

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/diag"
	"letopis/internal/text/word"
)

func (r *renderer) heading(n *ast.Heading) {
	h := &Heading{Pos: r.pos(n), Level: n.Level, Nested: n.Parent() != r.doc.Root}
	start := len(r.text)
	r.gather(n)
	// The id is made of the words as typed, so that it is the same as on GitHub. It never includes
	// braces that look like attributes, even if they turn out to be words, or existing links would break.
	typed, pieces := r.run.plain(), slices.Clone(r.run.pieces)
	r.readBraces(h, n)
	h.Body = r.capture(r.emit)
	h.Text = strings.TrimSpace(strings.ReplaceAll(string(r.text[start:]), "\n", " "))
	r.text = r.text[:start]

	if h.ID == "" {
		h.ID = r.freeID(cmp.Or(word.HeadingSlug(typed), "section"))
	}
	r.addAnchor(h.ID, h.Pos)

	if r.isTitle(h) {
		r.takeTitle(h, pieces)
		return
	}
	r.page.Headings = append(r.page.Headings, h)
	r.sections = append(r.sections, sectionStart{h, start, n.Pos()})
	r.hole(Part{Heading: h})
}

// isTitle reports whether h is the "# Title" that a page written for GitHub
// begins with, which the layout shows in its own way.
func (r *renderer) isTitle(h *Heading) bool {
	_, titled := r.page.Keys["title"]
	first := len(r.page.Headings) == 0 && h.Level == 1 && !h.Nested && h.Text != ""
	return first && (r.page.Title == "" || titled && r.page.Title == h.Text)
}

// takeTitle makes a heading's words the page's title. Its id stays in its
// place, and so do its pictures: a README's logo and badges.
func (r *renderer) takeTitle(h *Heading, pieces []piece) {
	r.page.Title = h.Text
	has := func(tag string) bool {
		return slices.ContainsFunc(pieces, func(p piece) bool { return p.text == "" && strings.HasPrefix(p.html, tag) })
	}
	if !has("<img") {
		if has("<a href") {
			r.problems.Warn(h.Pos, "a title is plain text, so this link is left out", "move the link into the text")
		}
		for _, p := range pieces {
			if p.link != nil {
				r.page.Links = r.page.Links[:len(r.page.Links)-1]
			}
		}
		r.write(`<span id="`, escape(h.ID), `"></span>`)
		return
	}
	r.write(`<p id="`, escape(h.ID), `">`)
	for _, p := range pieces {
		if p.text == "" {
			r.write(p.html)
		}
		r.holeAfter(p)
	}
	r.write("</p>\n")
}

// freeID returns wanted, or if that is taken the first free one of wanted-1, wanted-2 and so on.
func (r *renderer) freeID(wanted string) string {
	id := wanted
	for _, taken := r.anchors[id]; taken; _, taken = r.anchors[id] {
		r.repeats[wanted]++
		id = wanted + "-" + strconv.Itoa(r.repeats[wanted])
	}
	return id
}

func (r *renderer) addAnchor(id string, pos diag.Pos) {
	if first, taken := r.anchors[id]; taken {
		r.problems.Warn(pos, fmt.Sprintf("the id %q is already used on line %d", id, first.Line),
			"links lead to the first; give this one another")
		return
	}
	r.anchors[id] = pos
	r.page.Anchors = append(r.page.Anchors, id)
}
