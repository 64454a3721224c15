package lineage

import "letopis/internal/history/archive"

// Kind is what sort of block a paragraph is.
type Kind = archive.BlockKind

// The kinds. Prose is a paragraph in the narrow sense, a list item or a table's row.
const (
	Prose   = archive.KindParagraph
	Heading = archive.KindHeading
	Code    = archive.KindCode
)

// A Passage is a paragraph as one version of a file has it. Its text is untrusted.
type Passage struct {
	// ID stays the same when the paragraph is reworded or moved, and when later history
	// is fetched. No two paragraphs of one answer have the same.
	ID   string
	Kind Kind
	Path string
	// Line and LastLine count from 1. Those of code take in its fences.
	Line, LastLine int
	// Text is the wording. Code keeps its lines and indentation.
	Text string
	// Language is what the file says that its code is written in, if it says.
	Language string
	// Section is the nearest heading above, if there is one.
	Section string
}

// A Paragraph is a passage with its history. The passage is where it last stood.
type Paragraph struct {
	Passage
	// Revisions run from its birth to the end of history or its removal, and hold every wording.
	Revisions []archive.Revision
	// Into is the ID of the paragraph that took this one in, if one did: by a join, or by
	// a merge of two branches that had each added it.
	Into string
}

// A Page is one version of a file.
type Page struct {
	Path, Blob string
	Paragraphs []Paragraph
}

// At returns the paragraph that a line is in. If several share the line, as a paragraph
// does with the footnotes that are written inside it, that is the first.
func (p Page) At(line int) (Paragraph, bool) {
	for _, paragraph := range p.Paragraphs {
		if paragraph.Line <= line && line <= paragraph.LastLine {
			return paragraph, true
		}
	}
	return Paragraph{}, false
}

// A Manual is some pages at one commit.
type Manual struct {
	Commit string
	// Pages are in the order of their paths.
	Pages []Page
	// Gone is filled by Survey. It holds the paragraphs that these paths once had, and that
	// were removed, were taken into others, or went on in other files. The latest to leave is first.
	Gone   []Paragraph
	Unread []Unread
}

// An Unread is a file that an answer says nothing about.
type Unread struct {
	Path string
	// Reason reads on from the path, as in "is not documentation".
	Reason string
}

func (r blockRef) passage(id string) Passage {
	b := r.block()
	p := Passage{
		ID: id, Kind: b.kind, Path: r.path, Line: int(b.first), LastLine: int(b.last), Text: b.text, Language: b.language,
	}
	if section := r.doc.section(r.index); section != nil {
		p.Section = section.text
	}
	return p
}

// paragraph returns the paragraph at a position, with the history whose latest revision is r.
// The authors, dates and subjects of the commits are left for describeAll to fill in.
func (p position) paragraph(r *revision) Paragraph {
	paragraph := Paragraph{Passage: p.passage(r.id)}
	for _, r := range r.chain() {
		paragraph.Revisions = append(paragraph.Revisions, archive.Revision{
			Commit: r.commit, Path: r.path, Line: int(r.block().first), Change: r.change, Text: r.wording.text,
		})
	}
	return paragraph
}
