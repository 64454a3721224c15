package manual

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/scout"
	"letopis/internal/page/highlight"
	"letopis/internal/text/document"
	"letopis/internal/text/harmless"
	"letopis/internal/text/word"
)

// A Text is a page that has been read and rendered. Nothing changes it afterwards.
type Text struct {
	Page   *Page
	Stored *archive.ManualPage
	// Paragraphs has one for each of Stored.Paragraphs, in the same order.
	Paragraphs []*scout.Paragraph
	// Lang is the language that the page seems to be in, or empty if it has no letters.
	Lang string
	// Blocks are the page in the order of reading, and After is the markup that follows the last.
	Blocks []Block
	After  template.HTML
	// Gone are the paragraphs that the page once had, the latest to leave first. Their words are abridged.
	Gone  []Block
	Facts Facts
}

// A Block is a piece of a page, with the history of its paragraph.
type Block struct {
	document.Piece
	// Paragraph and Margin are nil for a block of a removed page that went on to another page.
	Paragraph *scout.Paragraph
	Margin    *Margin
}

// Heading is the text of a block that is one, without an anchor that its author gave it.
func (b Block) Heading() string { return harmless.Text(document.HeadingText(b.Text)) }

// Read returns the page's text. Only the first call that succeeds does any work.
func (p *Page) Read() (*Text, error) {
	return p.kept.text.get(func() (*Text, error) {
		stored, err := p.Stored()
		if err != nil {
			return nil, err
		}
		return p.render(stored), nil
	})
}

func (p *Page) render(stored *archive.ManualPage) *Text {
	t := &Text{Page: p, Stored: stored, Paragraphs: scout.Stored(p.Manual.Manual, stored)}
	around := document.Surroundings{Link: p.resolve, Code: colour}
	for _, paragraph := range t.Paragraphs {
		around.Taken = append(around.Taken, paragraph.ID)
	}
	rendering := cmp.Or(document.FormatOf(stored.Path), document.AnyText).Render([]byte(stored.Source), around)
	t.After, t.Blocks = rendering.After, make([]Block, len(rendering.Pieces))
	for i, piece := range rendering.Pieces {
		t.Blocks[i].Piece = piece
	}
	margins := margins{manual: p.Manual, shared: map[marginKey]*Margin{}}
	placed := t.placeParagraphs()
	for i, paragraph := range t.Paragraphs {
		if b := placed[i]; b != nil {
			b.Paragraph, b.Margin = paragraph, margins.of(paragraph)
		} else {
			t.Gone = append(t.Gone, Block{Piece: abridged(paragraph), Paragraph: paragraph, Margin: margins.of(paragraph)})
		}
	}
	t.Lang, t.Facts = document.GuessLang(t.Title()+" "+t.opening(languageSample)), t.count()
	return t
}

func colour(language, code string) template.HTML { return highlight.Code(language, code, nil).HTML }

// placeParagraphs finds the block of each paragraph by its line. Of several on one line, as a
// paragraph and its footnotes may be, it takes the one with the same words, or else the first.
func (t *Text) placeParagraphs() []*Block {
	onLine := map[int][]*Block{}
	for i := range t.Blocks {
		b := &t.Blocks[i]
		onLine[b.FirstLine] = append(onLine[b.FirstLine], b)
	}
	placed := make([]*Block, len(t.Paragraphs))
	for _, exactly := range []bool{true, false} {
		for i, p := range t.Paragraphs {
			line := t.Stored.Paragraphs[i].Line
			found := slices.IndexFunc(onLine[line], func(b *Block) bool { return !exactly || b.Text == p.Text() })
			if placed[i] == nil && found >= 0 {
				placed[i] = onLine[line][found]
				onLine[line] = slices.Delete(onLine[line], found, found+1)
			}
		}
	}
	return placed
}

// goneLength is how many characters of a removed paragraph the page holds: enough to know it by.
// A page may have lost more than it has kept, and the rest comes with the paragraph's life.
const goneLength = 110

func abridged(p *scout.Paragraph) document.Piece {
	words := template.HTMLEscapeString(harmless.Text(word.Abridge(p.Text(), goneLength)))
	if p.Kind == archive.KindCode {
		words = "<code>" + words + "</code>"
	}
	return document.Piece{HTML: template.HTML(`<p class="words">` + words + "</p>")}
}

// These are in bytes. A few paragraphs tell the language, and a preview of a link shows about two lines.
const languageSample, summaryLength = 1500, 200

// opening returns the page's first paragraphs of prose, until they are at least so long.
func (t *Text) opening(length int) string {
	var b strings.Builder
	// What stands above the title is a banner, which every page may have.
	for _, block := range t.Blocks[t.titleBlock()+1:] {
		if b.Len() < length && block.Kind != document.Code && block.Kind != document.Heading {
			b.WriteString(block.Text + " ")
		}
	}
	return b.String()
}

// Summary is the beginning of the page's prose, as plain text.
func (t *Text) Summary() string {
	return harmless.Text(word.Abridge(t.opening(summaryLength), summaryLength))
}

// titleBlock is the index of the heading that names the page, or -1.
func (t *Text) titleBlock() int {
	return slices.IndexFunc(t.Blocks, func(b Block) bool { return b.Title })
}

// Title is the heading that names the page, or else the page's name.
func (t *Text) Title() string {
	if i := t.titleBlock(); i >= 0 {
		return t.Blocks[i].Heading()
	}
	return t.Page.Name()
}

// A Heading is an item of the table of contents. Its Level is 2 or 3.
type Heading struct {
	ID, Text string
	Level    int
}

// fewestHeadings is how many make a page long enough for a table of contents.
const fewestHeadings = 4

// Contents lists the headings of the two upper levels, or none on a short page.
func (t *Text) Contents() []Heading {
	var headings []Heading
	for _, b := range t.Blocks {
		if b.Rank == 2 || b.Rank == 3 {
			headings = append(headings, Heading{b.Anchor, b.Heading(), b.Rank})
		}
	}
	if len(headings) < fewestHeadings {
		return nil
	}
	return headings
}

// SourceURL is where the page's file is in its repository, or empty if that has no web address.
func (t *Text) SourceURL() string { return t.Page.Manual.URL.File(t.Stored.Commit, t.Stored.Path) }
