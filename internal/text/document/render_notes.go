package document

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
)

// A note is a footnote. It is numbered when it is first referred to.
type note struct {
	body   *east.Footnote
	number int
	// id and markID are those of the note and of its first mark.
	id, markID string
}

// notes are the footnotes of a file.
type notes struct {
	all     []*note
	byBody  map[*east.Footnote]*note
	byLabel map[string]*note
	// numbered are in the order of their numbers, and the first written of them are on the page.
	numbered []*note
	written  int
	// asked is set on meeting MediaWiki's <references/>.
	asked bool
}

var labelQuotes = strings.NewReplacer(`"`, "", "'", "", " ", "")

// of returns the note that a <ref> means: its own text, or else that of another with its name.
func (ns *notes) of(ref *east.Footnote) *note {
	if ref.HasChildren() {
		return ns.byBody[ref]
	}
	return ns.byLabel[labelQuotes.Replace(string(ref.Ref))]
}

func (w *fileWriter) findNotes() {
	ns := &w.notes
	ns.byBody, ns.byLabel = map[*east.Footnote]*note{}, map[string]*note{}
	_ = ast.Walk(w.root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if body, ok := n.(*east.Footnote); ok && entering && body.HasChildren() {
			found := &note{body: body}
			ns.all, ns.byBody[body] = append(ns.all, found), found
			if len(body.Ref) > 0 {
				ns.byLabel[string(body.Ref)], ns.byLabel[labelQuotes.Replace(string(body.Ref))] = found, found
			}
		}
		return ast.WalkContinue, nil
	})
}

// number gives a note the next number. Its ids are those that GitHub gives in a wiki page.
func (w *fileWriter) number(n *note) {
	w.notes.numbered = append(w.notes.numbered, n)
	n.number = len(w.notes.numbered)
	n.id = w.newID(fmt.Sprint("cite-note-", n.number))
}

// noteMark returns the HTML that refers to a note, not yet cleaned.
func (w *fileWriter) noteMark(n *note) string {
	if n == nil {
		return ""
	}
	if n.number == 0 {
		w.number(n)
		n.markID = w.newID(fmt.Sprint("cite-ref-", n.number))
		w.anchors = append(w.anchors, n.markID)
	}
	return fmt.Sprintf(`<sup><a href="#%s">[%d]</a></sup>`, n.id, n.number)
}

// writeNotes writes the notes that have been referred to and are not yet written.
func (w *fileWriter) writeNotes() {
	ns := &w.notes
	if ns.written == len(ns.numbered) {
		return
	}
	fmt.Fprintf(&w.out, `<ol class="footnotes" start="%d">`, ns.written+1)
	for ns.written < len(ns.numbered) { // a note may refer to a new one
		n := ns.numbered[ns.written]
		ns.written++
		back := ""
		if n.markID != "" {
			back = fmt.Sprintf(`<a class="footnote-back" href="#%s">↑ %d</a>`, n.markID, n.number)
		}
		w.within(`<li id="`+n.id+`">`, back+"</li>", n.body)
	}
	w.out.WriteString("</ol>")
}

// writeLastNotes ends a file with the rest of its notes, including those that nothing refers to.
func (w *fileWriter) writeLastNotes() {
	for _, n := range w.notes.all {
		if n.number == 0 {
			w.number(n)
		}
	}
	w.writeNotes()
}
