package lineage

import (
	"fmt"
	"maps"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/text/word"
)

// A Query names a paragraph: by Path and Line, or by Words with or without a Path.
type Query struct {
	// At is the revision at which history ends; HEAD if empty.
	At string
	// Path is from the repository's root. With Line it is the file's path at At;
	// with Words, any path that the paragraph's file ever had.
	Path string
	// Line is any line of the paragraph, from 1.
	Line int
	// Words are a few words in a row of any wording that the paragraph ever had.
	// Headings and code are searched only if no prose has held them, or if they are
	// written as a heading or a fenced block of Markdown.
	Words string

	// BeginsAt corrects a trace that goes back too far. It names the commit of the revision
	// that is to count as the birth.
	BeginsAt string
	// DescendsFrom corrects a trace that stops too soon, or takes a wrong turn. It names the
	// paragraph that this one was made from.
	DescendsFrom Place
}

// A Place is any line of a paragraph in some version of a file.
type Place struct {
	Commit, Path string
	Line         int
}

// Trace returns a paragraph with its revisions, from its birth to the end of history or
// its removal. Its errors are diag.Problem values.
//
// The history of the lesser part of a join goes on with the revisions of the whole.
func Trace(repo *gitrepo.Repo, q Query) (Paragraph, error) {
	h, err := Open(repo, q.At)
	if err != nil {
		return Paragraph{}, err
	}
	p, err := h.trace(q)
	if h.err() != nil {
		err = h.err() // a failure of git is the cause of any other error
	}
	if err != nil {
		return Paragraph{}, err
	}
	return p, h.describeAll(h.tip, []Paragraph{p})
}

// A life is all that the walk has found out about one paragraph.
type life struct {
	fate
	latest *revision
}

// lifeOf traces a paragraph from any position, to both ends of its history.
func (h *History) lifeOf(p position) life {
	f := fate{last: p}
	if p.commit != h.tip {
		f = h.fateOf(p)
	}
	return life{f, f.lastRevision(h.throughJoins(h.latest(f.last), f.joins))}
}

func (l life) removed() bool { return l.latest.change == archive.Removed }

func (h *History) trace(q Query) (Paragraph, error) {
	l, err := h.find(q)
	if err != nil {
		return Paragraph{}, err
	}
	if l.lost != (Unread{}) {
		return Paragraph{}, diag.Failure(
			fmt.Sprintf("cannot tell what became of the paragraph, since %s %s", l.lost.Path, l.lost.Reason),
			fmt.Sprintf("its history can be followed as far as commit %.10s", l.last.commit))
	}
	corrected, err := h.correct(l.latest, q)
	if err != nil {
		return Paragraph{}, err
	}
	p := l.last.paragraph(corrected)
	if p.ID = l.latest.id; len(l.joins) > 0 {
		if whole := h.latest(l.joins[0].whole).id; whole != p.ID {
			p.Into = whole
		}
	}
	return p, nil
}

func (h *History) find(q Query) (life, error) {
	if q.Words != "" || q.Path == "" {
		return h.byWords(q.Words, q.Path)
	}
	p, err := h.atPlace(Place{h.tip, q.Path, q.Line})
	if err != nil {
		return life{}, err
	}
	return h.lifeOf(p), nil
}

// atPlace finds the paragraph at a place, whose commit is a full hash.
func (h *History) atPlace(place Place) (position, error) {
	f, err := h.fileAt(place.Commit, place.Path)
	if err != nil {
		return position{}, err
	}
	doc := h.outline(f)
	if doc.unreadable != "" {
		return position{}, diag.Failure(fmt.Sprintf("%s %s at commit %.10s", f.path, doc.unreadable, place.Commit),
			"name a text file of documentation")
	}
	if len(doc.blocks) == 0 {
		return position{}, diag.Failure(fmt.Sprintf("%s has no paragraphs at commit %.10s", f.path, place.Commit),
			"front matter and comments are not traced")
	}
	distance := func(b block) int { return max(int(b.first)-place.Line, place.Line-int(b.last), 0) }
	nearest := 0
	for i, b := range doc.blocks {
		if distance(b) < distance(doc.blocks[nearest]) {
			nearest = i
		}
	}
	if b := doc.blocks[nearest]; distance(b) > 0 {
		return position{}, diag.Failure(
			fmt.Sprintf("line %d of %s is not in a paragraph at commit %.10s", place.Line, f.path, place.Commit),
			fmt.Sprintf("the nearest is at line %d: %s", b.first, abridge(b.text)))
	}
	return position{place.Commit, blockRef{f, doc, nearest}}, nil
}

// fileAt returns the file that the user means by a path at a commit.
func (h *History) fileAt(commit, name string) (file, error) {
	name, err := cleanPath(name)
	if err != nil {
		return file{}, err
	}
	files := h.files(commit, spellings(name)...)
	for _, spelling := range spellings(name) {
		if blob := files[spelling]; blob != "" {
			return file{spelling, blob}, nil
		}
	}
	return file{}, diag.Failure(
		fmt.Sprintf("there is no file %s at commit %.10s (a symbolic link is not followed)", name, commit),
		h.similarPath(name, slices.Collect(maps.Keys(h.files(commit))))+
			"for a file that is gone, give some words of the paragraph, or a commit that has the file")
}

// quotedLength is enough of a wording to know it by, in a line of a terminal.
const quotedLength = 100

// abridge quotes the start of a wording.
func abridge(text string) string {
	return "“" + word.Abridge(word.Unwrap(text), quotedLength) + "”"
}
