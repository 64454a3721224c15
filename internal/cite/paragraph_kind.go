package cite

import "letopis/internal/history/archive"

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
