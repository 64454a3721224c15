package manual

import (
	"html/template"

	"letopis/internal/history/archive"
	"letopis/internal/page/highlight"
	"letopis/internal/text/document"
	"letopis/internal/text/worddiff"
)

// A comparer gives a word diff, or for code the inside of <code> with a child for each line.
type comparer func(before, after string) template.HTML

func comparerFor(kind archive.BlockKind, language string) comparer {
	if kind == archive.KindCode {
		return highlight.NewComparer(language).Compare
	}
	return compareWords
}

func compareWords(before, after string) template.HTML {
	if before == after { // the first wording of each paragraph, which needs no search
		return document.DiffHTML([]worddiff.Edit{{Op: worddiff.Keep, Text: after}})
	}
	return document.DiffHTML(worddiff.Diff(before, after))
}
