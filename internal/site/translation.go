package site

import (
	"slices"

	"letopis/internal/diag"
	"letopis/internal/site/translation"
)

// Outdated tells a reader where to find what a translation lacks.
type Outdated struct {
	Original *Entry
	// Sections are the original's that are new or changed, unless there are
	// too many to name.
	Sections []translation.Change
}

// namedSections is as many as fit in a sentence.
const namedSections = 5

// translationFeature marks the translations that are behind. It reports only a
// damaged lock: "letopis check" tells of the rest, which must not stop a strict build.
func translationFeature() feature {
	var lock translation.Lock
	return feature{
		prepare: func(s *Site) (problems diag.List) {
			lock, problems = translation.ReadLock(s.fsys)
			return problems
		},
		bind: func(_ *Site, e *Entry) diag.List {
			if original := e.in(lock.From(e.Page)); original != nil {
				e.Outdated = outdated(original, lock.Changes(e.Page, original.Page))
			}
			return nil
		},
	}
}

func outdated(original *Entry, changes []translation.Change) *Outdated {
	if len(changes) == 0 {
		return nil
	}
	sections := slices.DeleteFunc(changes, func(c translation.Change) bool {
		return c.Heading == "" || c.How == translation.Moved
	})
	if len(sections) > namedSections {
		sections = nil
	}
	return &Outdated{original, sections}
}
