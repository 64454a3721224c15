package manual

import (
	"html/template"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
)

// Moments is the file that js/manual-moments-page.js loads for a page: the page at every moment, from which
// the browser compares any two. Like Lives, it has no word of the interface.
type Moments struct {
	Blocks []MomentBlock       `json:"blocks"`
	States []archive.PageState `json:"states"`
	// Routes holds, by path, the other pages with which this one has traded paragraphs.
	Routes map[string]string `json:"routes"`
}

// A MomentBlock is an archive.MomentBlock as a reader sees it.
type MomentBlock struct {
	ID     string            `json:"id"`
	Wholes []string          `json:"wholes,omitempty"`
	Kind   archive.BlockKind `json:"kind"`
	Level  int               `json:"level,omitempty"`
	Marker string            `json:"marker,omitempty"`
	// Wording is the same for blocks whose texts differ at most in white space.
	Wording int `json:"wording"`
	// HTML is the text, with its inline code or its colours. No element in it has another inside.
	HTML template.HTML `json:"html"`
}

// Moments gives the page as it stood at each moment.
func (t *Text) Moments() Moments {
	stored := t.Stored.Moments
	file := Moments{make([]MomentBlock, len(stored.Blocks)), []archive.PageState{}, map[string]string{}}
	for i, wording := range (moment.Page{Moments: stored}).Wordings() {
		b := stored.Blocks[i]
		file.Blocks[i] = MomentBlock{b.ID, b.Wholes, b.Kind, b.Level, b.Marker, wording, blockHTML(b)}
	}
	for _, state := range stored.States {
		if _, known := moment.Rank(t.Page.Manual.Manual, state.Since); !known {
			continue
		}
		file.States = append(file.States, state)
		for _, part := range state.Parts {
			if other := t.Page.Manual.targets().byName[part.Path]; other != nil && other != t.Page {
				file.Routes[part.Path] = other.Route
			}
		}
	}
	return file
}

func blockHTML(b archive.MomentBlock) template.HTML {
	if b.Kind == archive.KindCode {
		return colour(b.Language, b.Text)
	}
	return template.HTML(proseHTML(b, 0, len(b.Text)))
}

// proseHTML writes the bytes of a block's text from at up to end, with the inline code among them.
func proseHTML(b archive.MomentBlock, at, end int) string {
	var out strings.Builder
	for span := range slices.Chunk(b.Code, 2) {
		if from, to := max(span[0], at), min(span[1], end); from < to {
			out.WriteString(template.HTMLEscapeString(b.Text[at:from]))
			out.WriteString("<code>" + template.HTMLEscapeString(b.Text[from:to]) + "</code>")
			at = to
		}
	}
	return out.String() + template.HTMLEscapeString(b.Text[at:end])
}
