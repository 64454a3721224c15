package draft

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// maxLeads keeps the list to a screenful.
const maxLeads = 12

// A Lead is a thread that the draft does not quote, though the writer may want to.
type Lead struct {
	Ref source.Thread
	URL string
	// Link says how it was found, and At when that link was made.
	Link link
	At   time.Time
}

// A link is how a lead is tied to the story. The templates have words for each.
type link string

const (
	outgoing       link = "outgoing"
	incoming       link = "incoming"
	aboutParagraph link = "paragraph"
)

// findLeads lists the related threads that had no room, and then those that the story's own thread
// links to or is linked from. Of any other thread, only the links in the quoted comments count.
func (s *Story) findLeads() {
	var linked []Lead
	add := func(from *Thread, name string, how link, at time.Time) {
		if ref, err := source.ParseThread(name); err == nil {
			linked = append(linked, Lead{ref.Thread, from.beside(ref.Thread).URL(), how, at.UTC()})
		}
	}
	addLinks := func(from *Thread, p *post) {
		for _, name := range p.text.Document().Mentions() {
			add(from, name, outgoing, p.Created)
		}
	}
	for _, c := range s.Chapters {
		for _, card := range c.Cards {
			if card.post != nil {
				addLinks(card.thread, card.post)
			}
		}
	}
	if t := s.Own; t != nil {
		for _, p := range t.posts {
			addLinks(t, p)
		}
		for _, e := range t.Events {
			if e.Kind == archive.EventReferenced {
				add(t, e.Source, incoming, e.At)
			}
		}
	}
	slices.SortStableFunc(linked, func(a, b Lead) int { return a.At.Compare(b.At) })

	seen := map[source.Thread]bool{}
	for _, lead := range slices.Concat(s.passedOver, linked) {
		switch {
		case seen[lead.Ref], slices.ContainsFunc(s.Threads, func(t *Thread) bool { return t.is(lead.Ref.String()) }):
		case len(s.Leads) < maxLeads:
			s.Leads = append(s.Leads, lead)
		default:
			s.MoreLeads = append(s.MoreLeads, lead)
		}
		seen[lead.Ref] = true
	}
}
