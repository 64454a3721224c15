package scout

import (
	"time"

	"letopis/internal/history/archive"
)

const (
	// settling is how long a wording must stand to count. One that is replaced sooner after its
	// landing was a draft, or was pushed by mistake.
	settling = 24 * time.Hour
	// A landing that makes the same edit in massParagraphs paragraphs is a search and replace.
	massParagraphs = 5
	// A landing that rewords massPages pages is about their style, and not about any one paragraph.
	massPages = 10
)

// A change leads from one settled wording of a paragraph to the next. Readers hardly saw the wordings
// in between, so five commits of one pull request are one change.
type change struct {
	edit
	// first and last are the indexes of its rewordings among the paragraph's revisions.
	first, last int
	// landing is when the last of them landed, in seconds.
	landing int64
}

// changesOf groups a paragraph's rewordings into changes. It leaves out those that came before the
// first wording had settled.
func changesOf(revisions []archive.Revision) []change {
	var changes []change
	previous := revisions[0].Reached()
	for i, r := range revisions {
		if r.Change != archive.Reworded {
			continue
		}
		if r.Reached().Sub(previous) >= settling {
			changes = append(changes, change{first: i})
		}
		if previous = r.Reached(); len(changes) > 0 {
			changes[len(changes)-1].last, changes[len(changes)-1].landing = i, previous.Unix()
		}
	}
	for i, c := range changes {
		changes[i].edit = editOf(revisions[c.first-1].Text, revisions[c.last].Text)
	}
	return changes
}

// A census counts what each landing did to a whole manual, to tell mass edits from the rest.
type census map[int64]*landingEdits

// landingEdits holds the pages that a landing reworded, and in how many paragraphs it made each edit.
type landingEdits struct {
	pages map[string]bool
	edits map[string]int
}

func (all census) add(p *Paragraph, c change) {
	if all[c.landing] == nil {
		all[c.landing] = &landingEdits{map[string]bool{}, map[string]int{}}
	}
	all[c.landing].pages[p.Revisions[c.last].Path] = true
	all[c.landing].edits[c.key()]++
}

func (all census) isMass(c change) bool {
	return len(all[c.landing].pages) >= massPages || all[c.landing].edits[c.key()] >= massParagraphs
}
