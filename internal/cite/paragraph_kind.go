package cite

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// IsCode reports whether the wording is that of a block of code.
func (w *Wording) IsCode() bool { return w.Kind == archive.KindCode }

// IsHeading reports whether the wording is that of a heading.
func (w *Wording) IsHeading() bool { return w.Kind == archive.KindHeading }

// KindSuffix ends the keys of the strings that say what the paragraph is, as in
// "event.moved-code". It is empty for prose, and until the paragraph is fetched.
func (p *Paragraph) KindSuffix() string {
	if n := len(p.Wordings); n > 0 && (p.Wordings[n-1].IsCode() || p.Wordings[n-1].IsHeading()) {
		return "-" + string(p.Wordings[n-1].Kind)
	}
	return ""
}

// Corrected reports whether the writer, and not git alone, says where the history begins or what it continues.
func (p *Paragraph) Corrected() bool {
	return p.Fetched() && slices.ContainsFunc(p.Homes, func(home page.Home) bool { return home.Corrected() })
}
