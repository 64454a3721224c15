package draft

import (
	"fmt"
	"strings"

	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

// TranscribeWork is Transcribe for a commit's message, which is one quotation, and for a file,
// which has one for each paragraph and for each run of lines in a listing. If the reference
// names some lines, only what touches them is kept.
func TranscribeWork(named source.Ref, text *document.Document, words string) []Quotable {
	ref, sought, wanted := named.Work, word.FoldedParts(words), text.Whole()
	if named.Lines.First > 0 {
		wanted = text.OnLines(named.Lines.First, named.Lines.Last)
	}
	whole := excerpt.NewSource(func() *document.Document { return text })
	var found []Quotable
	add := func(written string, r document.Range, lines []string) {
		if r.End <= wanted.Start || r.Start >= wanted.End || countFound(sought, text.Plain(r)) < len(sought) {
			return
		}
		q := Quotable{Quote: &Quote{Source: written}}
		if query, err := excerpt.Pasted(strings.Join(lines, "\n")); err == nil && fitsOnce(query, whole, r) {
			q.Quote.Lines = lines
		} else {
			q.Text = text.Plain(r)
		}
		found = append(found, q)
	}
	if ref.Kind() == source.KindCommit {
		add(argument(ref.Repo+"@"+ref.Commit), text.Whole(), pastedBlocks(text.Paragraphs(), sought))
		return found
	}
	for _, b := range text.Paragraphs() {
		if !b.Kind.Preformatted() {
			add(fileAt(ref, text, b.Range), b.Range, blockLines(b))
			continue
		}
		// Code is quoted by its lines alone, so that its indentation is kept.
		at := b.Start
		for run := range strings.SplitSeq(text.Text[b.Start:b.End], "\n\n") {
			if code := strings.TrimLeft(run, "\n"); word.Count(code) > 0 {
				r := document.Range{Start: at + len(run) - len(code), End: at + len(run)}
				add(fileAt(ref, text, r), r, nil)
			}
			at += len(run) + len("\n\n")
		}
	}
	return found
}

// fitsOnce reports whether pasted words would build with no warning.
func fitsOnce(query excerpt.Query, whole *excerpt.Source, within document.Range) bool {
	found := excerpt.LocateWithin(query, whole, within)
	return len(found) == 1 && found[0].Negations() == nil
}

// fileAt writes the arguments that name one version of a file, and the lines of a range in it.
func fileAt(ref source.Work, text *document.Document, r document.Range) string {
	first, last := text.LinesOf(r)
	place := fmt.Sprintf("%s:%s#L%d", ref.Repo, ref.Path, first)
	if last > first {
		place += fmt.Sprintf("-L%d", last)
	}
	if ref.Day != "" {
		return argument(place) + " on=" + ref.Day
	}
	return argument(place) + " commit=" + ref.Commit
}

// argument puts quotation marks around what a directive would otherwise split.
func argument(text string) string {
	if strings.ContainsAny(text, ` =`) {
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
	}
	return text
}
