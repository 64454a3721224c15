package story

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/source"
)

// This file finds the threads and paragraphs that a page names in its frame.

// titles are the writer's names for the lanes.
type titles struct {
	paragraphs map[*cite.Paragraph]string
	threads    map[*cite.Thread]string
	others     string
}

// otherLane names the lane of the quotes that come from no thread.
const otherLane = "other"

func (b *builder) laneTitles() titles {
	found := titles{paragraphs: map[*cite.Paragraph]string{}, threads: map[*cite.Thread]string{}}
	for _, lane := range b.page.Frame.Lanes {
		if p := b.paragraphCalled(lane.Subject); p != nil {
			found.paragraphs[p] = lane.Title
		} else if t := b.threadCalled(lane.Subject); t != nil {
			found.threads[t] = lane.Title
		} else if strings.EqualFold(lane.Subject, otherLane) {
			found.others = lane.Title
		} else {
			lanes := slices.Concat(b.paragraphNames(), b.threadNames(), []string{otherLane})
			b.failName(lane.Pos, "lane", lane.Subject, lanes)
		}
	}
	return found
}

func (b *builder) paragraphCalled(name string) *cite.Paragraph {
	for _, p := range b.cited.Paragraphs {
		if strings.EqualFold(p.Name, name) {
			return p
		}
	}
	return nil
}

// threadCalled takes any form that a directive takes, and also "kettle#48" as the map
// has it, or "#48". It returns nil unless just one of the page's threads fits.
func (b *builder) threadCalled(name string) *cite.Thread {
	if ref, err := source.ParseThread(name); err == nil {
		name = ref.Thread.String()
	}
	var fits []*cite.Thread
	for _, t := range b.cited.Threads {
		forms := []string{t.Ref.String(), t.Short(), fmt.Sprint("#", t.Ref.Number)}
		if slices.ContainsFunc(forms, func(form string) bool { return strings.EqualFold(form, name) }) {
			fits = append(fits, t)
		}
	}
	if len(fits) != 1 {
		return nil
	}
	return fits[0]
}

func (b *builder) paragraphNames() []string {
	var names []string
	for _, p := range b.cited.Paragraphs {
		names = append(names, p.Name)
	}
	return names
}

func (b *builder) threadNames() []string {
	var names []string
	for _, t := range b.cited.Threads {
		names = append(names, t.Ref.String())
	}
	return names
}

// failName lists every choice: threads differ by a digit, so the nearest name is no guide.
func (b *builder) failName(pos diag.Pos, what, name string, choices []string) {
	hint := "choose one of: " + strings.Join(choices, ", ")
	if len(choices) == 0 {
		hint = "the story has none; remove the name"
	}
	b.problems.Fail(pos, fmt.Sprintf("%q is not a %s of this story", name, what), hint)
}
