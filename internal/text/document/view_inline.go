package document

import (
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"letopis/internal/text/word"
)

// text writes a range that stands directly in an element.
func (w *htmlWriter) text(r Range) {
	d := w.Document
	for i, first := d.BlockAt(r.Start), true; i < len(d.Blocks) && d.Blocks[i].Start < r.End; i++ {
		rest := d.Blocks[i].Within(r)
		if rest.Empty() {
			continue
		}
		if !first {
			w.WriteString("<br>")
		}
		first = false
		for !rest.Empty() {
			rest.Start = w.run(rest)
		}
	}
}

// run writes the start of r for as long as it looks the same, and returns where it stopped.
func (w *htmlWriter) run(r Range) int {
	d := w.Document
	r, isTag := firstPart(r, d.tags.all)
	if isTag {
		w.tag(r)
		return r.End
	}
	r, quiet := firstPart(r, w.Context)
	r, marked := firstPart(r, w.Marked)
	r, underlined := firstPart(r, d.tags.underlined)
	text := escaped(d.Text[r.Start:r.End])
	if w.listings == 0 {
		text = strings.ReplaceAll(text, "\n", "<br>")
	}
	if underlined {
		text = "<u>" + text + "</u>"
	}
	if marked {
		text = "<mark>" + text + "</mark>"
	}
	if quiet && strings.TrimSpace(text) != "" {
		text = `<small class="context">` + text + "</small>"
	}
	if r.Start == w.extent.Start {
		text = escaped(w.Lead) + text
	}
	if r.End == w.extent.End {
		text += escaped(w.Trail)
	}
	w.WriteString(text)
	return r.End
}

// tag writes what a tag that is spelled out in the text stands for, if anything.
func (w *htmlWriter) tag(r Range) {
	switch effect := w.Document.tags.effects[r]; {
	case effect.video != "":
		w.media(effect.video, w.labels.Video, path.Base(effect.video), r)
	case effect.breaks:
		w.WriteString("<br>")
	}
}

// media writes a picture or a video that has the range r, as a link that says what it is.
func (w *htmlWriter) media(address, label, name string, r Range) {
	text := w.Document.Text
	if r.Start > 0 && !strings.ContainsAny(text[r.Start-1:r.Start], htmlSpace) {
		w.WriteString(" ")
	}
	tag, link := "span", ""
	if address != "" {
		tag, link = "a", fmt.Sprintf(` href="%s" rel="%s"`, escaped(address), linkRel)
	}
	fmt.Fprintf(w, `<%s%s class="%s">%s</%[1]s>`, tag, link, classPicture, escaped(openingBracket(label)+name+"]"))
	if next, _ := utf8.DecodeRuneInString(text[r.End:]); word.IsLetter(next) {
		w.WriteString(" ")
	}
}
