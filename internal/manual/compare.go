package manual

import (
	"html/template"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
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

// compareSides gives what a comparer would, and keeps the inline code of both sides.
func compareSides(e moment.Edit) template.HTML {
	if b := latest(e); b.Kind == archive.KindCode {
		return comparerFor(b.Kind, b.Language)(e.Before.Text, e.After.Text)
	}
	var out strings.Builder
	old, now := 0, 0
	for _, edit := range worddiff.Diff(e.Before.Text, e.After.Text) {
		switch n := len(edit.Text); edit.Op {
		case worddiff.Delete:
			out.WriteString("<del>" + proseHTML(e.Before.MomentBlock, old, old+n) + "</del>")
			old += n
		case worddiff.Insert:
			out.WriteString("<ins>" + proseHTML(e.After.MomentBlock, now, now+n) + "</ins>")
			now += n
		default:
			out.WriteString(proseHTML(e.After.MomentBlock, now, now+n))
			old, now = old+n, now+n
		}
	}
	return template.HTML(out.String())
}
