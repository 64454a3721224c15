package draft

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// maxLeads keeps the list to a screenful.
const maxLeads = 12

// A Lead is a thread that the story's thread links to, or is linked from.
type Lead struct {
	Ref source.Thread
	URL string
	// At is when the first link was made, and Incoming whether it led here.
	At       time.Time
	Incoming bool
}

func (s *Story) findLeads() {
	var leads []Lead
	add := func(name string, at time.Time, incoming bool) {
		if ref, err := source.ParseThread(name); err == nil {
			leads = append(leads, Lead{ref.Thread, s.beside(ref.Thread).URL(), at.UTC(), incoming})
		}
	}
	for _, p := range s.posts {
		for _, name := range p.text.Document().Mentions() {
			add(name, p.Created, false)
		}
	}
	for _, e := range s.Thread.Events {
		if e.Kind == archive.EventReferenced {
			add(e.Source, e.At, true)
		}
	}
	slices.SortStableFunc(leads, func(a, b Lead) int { return a.At.Compare(b.At) })

	renamed, _ := source.ParseThread(s.Thread.Name)
	seen := map[source.Thread]bool{s.Ref: true, renamed.Thread: true}
	for _, lead := range leads {
		switch {
		case seen[lead.Ref]:
		case len(s.Leads) < maxLeads:
			s.Leads = append(s.Leads, lead)
		default:
			s.MoreLeads = append(s.MoreLeads, lead)
		}
		seen[lead.Ref] = true
	}
}
