package document

import (
	"html/template"
	"math"
	"net/url"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/text/word"
)

// A Rendering is a whole file as safe HTML, cut at the blocks that Parse gives, so that a
// page can put its own element around each. It has no script or style, and loads nothing.
type Rendering struct {
	// Pieces are in the order of reading, which puts footnotes after the rest.
	Pieces []Piece
	// After closes what is still open after the last piece.
	After template.HTML
}

// A Piece is one block of a file, with the structure that leads up to it.
type Piece struct {
	// Before opens and closes lists, tables and the like, and holds whatever has no word in it.
	Before template.HTML
	// Block is the one at Index among those that Parse gives. Its Range is not set.
	Block
	Index int
	// HTML is one element of the class "words". That of a Row is its cells, without the <tr>,
	// and the page adds one cell of its own before them.
	HTML template.HTML
	Row  bool
	// Anchor and Rank are a heading's id, and its level in the HTML. Ranks begin at 2 and skip none.
	Anchor string
	Rank   int
	// Title is set on the heading that names the whole file. It is written as a
	// paragraph, since the page has a title of its own.
	Title bool
}

// Surroundings are what a file cannot know of the page that shows it.
type Surroundings struct {
	// Link returns where a link or a picture leads, or "" to leave its words unlinked. An
	// answer that is neither a web address nor a relative one is dropped.
	Link func(target *url.URL) string
	// Code returns the inside of <code> for a block of code.
	Code func(language, text string) template.HTML
	// Taken holds the ids that the page has already.
	Taken []string
}

// Anchor gives the id of a heading, and the id that a link's fragment means. Generators
// differ in case, and in whether a space becomes "-" or "_", so those differences are dropped.
func Anchor(name string) string {
	return word.HeadingSlug(strings.ReplaceAll(strings.TrimPrefix(name, "user-content-"), "_", " "))
}

// Render shows a file, which must be in UTF-8 with line feeds. Pictures become links.
func (f *Format) Render(content []byte, around Surroundings) *Rendering {
	read := builder{nodes: map[ast.Node]int{}}
	w := &fileWriter{Surroundings: around, read: &read, ids: map[string]int{}}
	for _, id := range around.Taken {
		w.ids[id] = 1
	}
	if f.tree == nil {
		f.read(&read, content)
		w.fileTree = plainTree(&read, content)
		w.reader = newTreeReader(&read, content)
	} else {
		w.fileTree = f.tree(content)
		w.reader = newTreeReader(&read, w.source)
		w.reader.read(w.root)
		w.wrappers = wrappersOf(content, w.source)
	}
	w.budget.payForAddresses(w.root)
	w.title = titleHeading(read.blocks)
	w.findNotes()
	w.children(w.root)
	w.wrappersAbove(math.MaxInt)
	w.closeAside()
	w.out.WriteString(w.takeAnchors())
	w.writeLastNotes()
	return &Rendering{w.pieces, template.HTML(w.out.String())}
}

// A fileWriter renders one file. Only its own constants are written as tags; whatever
// the file says passes through the sanitiser, in render_inline.go.
type fileWriter struct {
	Surroundings
	fileTree
	read   *builder
	reader *treeReader
	// title is the index of the block that names the file, or -1.
	title int

	pieces []Piece
	// out holds what was written since the last piece.
	out strings.Builder
	// ids counts the uses of each id, and anchors holds those that wait for the next block.
	ids     map[string]int
	anchors []string
	// levels are those of the headings above the current place, as the file has them.
	levels []int
	notes  notes
	// wrappers are the lines of containers that are not yet passed, and inAside says that one is open.
	wrappers []wrapper
	inAside  bool
}

// piece ends a piece with the block that n was read as. A node with no words is no block, and is written as it is.
func (w *fileWriter) piece(n ast.Node, p Piece) {
	index, isBlock := w.read.nodes[n]
	switch {
	case isBlock:
		p.Before, p.Block, p.Index = template.HTML(w.out.String()), w.read.blocks[index], index
		w.pieces = append(w.pieces, p)
		w.out.Reset()
	case p.Row:
		w.out.WriteString("<tr><td></td>" + string(p.HTML) + "</tr>")
	default:
		w.out.WriteString(string(p.HTML))
	}
}

// newID returns an id for a name, numbered as on GitHub if the name has been used.
func (w *fileWriter) newID(name string) string {
	id := Anchor(name)
	if id == "" {
		id = "section"
	}
	for base := id; w.ids[id] > 0; w.ids[base]++ {
		id = base + "-" + strconv.Itoa(w.ids[base])
		if w.ids[id] == 0 {
			break
		}
	}
	w.ids[id] = 1
	return id
}

// anchorAt notes a name by which links lead to the next block.
func (w *fileWriter) anchorAt(name string) {
	if id := Anchor(name); id != "" && w.ids[id] == 0 {
		w.anchors = append(w.anchors, w.newID(id))
	}
}

// takeAnchors returns the elements for the anchors that wait.
func (w *fileWriter) takeAnchors() string {
	var b strings.Builder
	for _, id := range w.anchors {
		b.WriteString(`<span id="` + escaped(id) + `"></span>`)
	}
	w.anchors = nil
	return b.String()
}

// address is the linker of the file.
func (w *fileWriter) address(target string) string {
	u, err := url.Parse(strings.TrimSpace(target))
	if err != nil || target == "" {
		return ""
	}
	address := w.Link(u)
	if u, err = url.Parse(address); err == nil && u.Scheme == "" && u.Host == "" {
		return address
	}
	return linkAddress(address, &url.URL{Scheme: "https"})
}
