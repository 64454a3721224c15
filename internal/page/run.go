package page

import (
	"bytes"

	"letopis/internal/page/typography"
)

// A run is the inline content of one block, flattened so that typography sees
// whole sentences: the text, with one byte standing for each piece.
type run struct {
	flat, set []byte
	pieces    []piece
}

// A piece is what typography must leave alone: markup, code, an escaped character.
type piece struct {
	html string
	// text is what a reader sees of it.
	text string
	// link or size is a hole that follows html.
	link *Link
	size *Size
}

// prose adds text that typography may change.
func (u *run) prose(text string) {
	start := len(u.flat)
	u.flat = append(u.flat, text...)
	added := u.flat[start:]
	if bytes.IndexByte(added, typography.Tag) >= 0 || bytes.IndexByte(added, typography.Word) >= 0 {
		for i, c := range added {
			if c == typography.Tag || c == typography.Word {
				added[i] = ' '
			}
		}
	}
}

func (u *run) tag(html string) { u.markup(piece{html: html}) }

func (u *run) markup(p piece) {
	u.flat, u.pieces = append(u.flat, typography.Tag), append(u.pieces, p)
}

// word adds visible text that is already HTML.
func (u *run) word(html, text string) {
	u.flat, u.pieces = append(u.flat, typography.Word), append(u.pieces, piece{html: html, text: text})
}

func (u *run) literal(text string) { u.word(escape(text), text) }

// each calls visit for every stretch of text, with the piece that follows it.
func (u *run) each(flat []byte, visit func(text []byte, next piece)) {
	start, next := 0, 0
	for i, c := range flat {
		if c == typography.Tag || c == typography.Word {
			visit(flat[start:i], u.pieces[next])
			start, next = i+1, next+1
		}
	}
	visit(flat[start:], piece{})
}

// plain returns the visible text as it was typed.
func (u *run) plain() string {
	var plain []byte
	u.each(u.flat, func(text []byte, next piece) { plain = append(append(plain, text...), next.text...) })
	return string(plain)
}

// emit writes the run in the page's typography, and empties it.
func (r *renderer) emit() {
	r.run.set = typography.Append(r.run.set[:0], r.page.Lang, bytes.TrimRight(r.run.flat, " "))
	r.run.each(r.run.set, func(text []byte, next piece) {
		r.html = append(appendEscaped(r.html, text), next.html...)
		start := len(r.text)
		r.text = append(append(r.text, text...), next.text...)
		for i := bytes.IndexByte(r.text[start:], '\n'); i >= 0; i = bytes.IndexByte(r.text[start:], '\n') {
			start += i
			r.text[start] = ' '
		}
		r.holeAfter(next)
	})
	r.text = append(r.text, '\n')
	clear(r.run.pieces)
	r.run.flat, r.run.pieces = r.run.flat[:0], r.run.pieces[:0]
}

// holeAfter adds the hole that follows a piece, if it has one.
func (r *renderer) holeAfter(p piece) {
	if p.link != nil || p.size != nil {
		r.hole(Part{Link: p.link, Size: p.size})
	}
}
