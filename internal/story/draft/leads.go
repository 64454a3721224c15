package draft

import (
	"fmt"
	"net/url"
	"slices"
	"time"

	"letopis/internal/history/archive"
)

// maxLeads keeps the list to a screenful.
const maxLeads = 12

// A Lead is a thread that the story's thread links to, or is linked from.
type Lead struct {
	Ref archive.ThreadRef
	URL string
	// At is when the first link was made, and Incoming whether it led here.
	At       time.Time
	Incoming bool
}

func (s *Story) findLeads() {
	var leads []Lead
	add := func(name string, at time.Time, incoming bool) {
		if ref, err := archive.ParseReference(name); err == nil {
			leads = append(leads, Lead{ref.Thread, s.urlOf(ref.Thread), at.UTC(), incoming})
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

	renamed, _ := archive.ParseReference(s.Thread.Name)
	seen := map[archive.ThreadRef]bool{s.Ref: true, renamed.Thread: true}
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

// urlOf addresses a thread on the host of the story's own.
func (s *Story) urlOf(ref archive.ThreadRef) string {
	own, err := url.Parse(s.Thread.URL)
	if err != nil || own.Scheme != "https" {
		return ref.URL()
	}
	return fmt.Sprintf("https://%s/%s/%s/issues/%d", own.Host, ref.Owner, ref.Repo, ref.Number)
}
