package lineage

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/text/document"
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
	Words string
}

// Trace returns a paragraph's revisions, oldest first, from its birth to the end
// of history or its removal. Its errors are diag.Problem values.
func Trace(repo *gitrepo.Repo, q Query) ([]archive.Revision, error) {
	t, err := newTracer(repo, q.At)
	if err != nil {
		return nil, err
	}
	if q.Path != "" {
		if q.Path, err = cleanPath(q.Path); err != nil {
			return nil, err
		}
	}
	var h history
	if q.Words != "" || q.Path == "" {
		h, err = t.byWords(q.Words, q.Path)
	} else {
		h, err = t.byLine(q.Path, q.Line)
	}
	if t.err != nil {
		return nil, t.err // a failure of git is the cause of any other error
	}
	if err != nil {
		return nil, err
	}
	return t.describe(h)
}

func cleanPath(name string) (string, error) {
	clean := path.Clean(strings.TrimLeft(name, "/"))
	if strings.HasPrefix(clean, "../") || strings.ContainsRune(clean, 0) {
		return "", diag.Failure(fmt.Sprintf("the path %q is not inside the repository", name),
			"give the path from the repository's root, such as docs/install.md")
	}
	if !document.IsDocumentation(clean) {
		extensions, _ := document.FileNames()
		return "", diag.Failure(name+" is not a documentation file",
			"these are read: "+strings.Join(extensions, " "))
	}
	return clean, nil
}

// spellings lists the Unicode forms in which a repository may spell a path. Files
// committed on macOS may have their letters decomposed.
func spellings(name string) []string {
	return slices.Compact([]string{name, norm.NFC.String(name), norm.NFD.String(name)})
}

// byLine traces the paragraph that is at a line of a file at the tip.
func (t *tracer) byLine(name string, line int) (history, error) {
	var f file
	for _, spelling := range spellings(name) {
		if f = t.fileAt(t.tip, spelling); f.blob != "" {
			break
		}
	}
	if f.blob == "" {
		return history{}, diag.Failure(
			fmt.Sprintf("there is no file %s at commit %.10s (a symbolic link is not followed)", name, t.tip),
			t.similarPath(name)+"for a file that is gone, give some words of the paragraph, "+
				"or --at with a commit that has the file")
	}
	doc := t.document(f)
	var nearest *block
	distance := func(b *block) int { return max(b.first-line, line-b.last, 0) }
	for i, b := range doc.blocks {
		if b.kind != paragraph {
			continue
		}
		if distance(b) == 0 {
			return t.backward(position{t.tip, blockRef{f, doc, i}}, nil), nil
		}
		if nearest == nil || distance(b) < distance(nearest) {
			nearest = b
		}
	}
	if nearest == nil {
		return history{}, diag.Failure(fmt.Sprintf("%s has no paragraphs at commit %.10s", name, t.tip),
			fmt.Sprintf("headings, code, front matter, binary files and files over %d MiB are not traced", maxFileSize>>20))
	}
	return history{}, diag.Failure(
		fmt.Sprintf("line %d of %s is not in a paragraph at commit %.10s", line, name, t.tip),
		fmt.Sprintf("the nearest is at line %d: %s", nearest.first, abridge(nearest.text)))
}

// similarPath returns a line for a hint that suggests the file a wrong path may have meant, or "".
func (t *tracer) similarPath(name string) string {
	files, err := t.repo.Files(t.tip)
	t.fail(err)
	best, bestSimilarity := "", 0.0
	want := newTerms(name).stems
	for other := range files {
		if !document.IsDocumentation(other) || diag.Nearest(bareName(name), []string{bareName(other)}) == "" {
			continue
		}
		if s := want.dice(newTerms(other).stems); s > bestSimilarity || s == bestSimilarity && other < best {
			best, bestSimilarity = other, s
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("did you mean %s?\n", best)
}

// quotedLength is enough of a wording to know it by, in a line of a terminal.
const quotedLength = 100

// abridge quotes the start of a wording.
func abridge(text string) string { return "“" + word.Abridge(text, quotedLength) + "”" }
