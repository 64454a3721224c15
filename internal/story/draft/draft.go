// Package draft outlines a story from the history of a paragraph and the threads
// that speak of it, and writes that outline as a page that builds.
//
// A story starts from a thread (FromThread) or from a paragraph (FromParagraph).
// Subjects says which paragraphs a thread is about, and Related which other threads
// speak of them. AddParagraph and AddThread take those once they are fetched.
// Outline then chooses the chapters, and Markdown writes them in a language.
//
// Transcribe makes quotations of a whole thread, for a writer who wants to add one.
package draft

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/word"
)

// A Story is the outline of a draft: what is worth a chapter in the history of some
// paragraphs, and in the threads about them.
type Story struct {
	// Stem is the path of the draft, without language and extension.
	Stem string
	// Own is the thread that the story starts from, or nil if it starts from a paragraph.
	Own *Thread
	// Threads begins with Own, if there is one.
	Threads    []*Thread
	Paragraphs []*Paragraph
	Chapters   []*Chapter
	// Leads are the first of the linked threads, and MoreLeads the rest.
	Leads, MoreLeads []Lead

	topic topic
	// passedOver holds the related threads for which the draft has no room.
	passedOver []Lead
}

// FromThread starts a story from a thread, which it is given later, by AddThread.
func FromThread(ref source.Thread) *Story { return named(fmt.Sprint(ref.Repo, "-", ref.Number)) }

// FromParagraph starts a story from the paragraph at a line of a file.
func FromParagraph(file string, line int) *Story { return named(fmt.Sprint(pageName(file), "-", line)) }

func named(name string) *Story {
	return &Story{Stem: page.Dir + "/stories/" + word.Slug(name), topic: topic{}}
}

// pageName names a file as its readers know it: an index goes by its folder.
func pageName(file string) string {
	base, _, _ := strings.Cut(path.Base(file), ".")
	name := word.Slug(base)
	if name == "index" {
		name = word.Slug(path.Base(path.Dir(file)))
	}
	return cmp.Or(name, "docs")
}

// AddThread adds a thread. One that comes before any paragraph is the story's own.
func (s *Story) AddThread(ref source.Thread, stored *archive.Thread) *Thread {
	t := readThread(ref, stored)
	if len(s.Threads) == 0 && len(s.Paragraphs) == 0 {
		s.Own = t
	}
	s.Threads = append(s.Threads, t)
	return t
}

// Logins lists the people whom the chapters show in a thread.
func (s *Story) Logins(t *Thread) []string {
	var logins []string
	for _, c := range s.Chapters {
		for _, card := range c.Cards {
			if card.thread == t && card.login != "" {
				logins = append(logins, card.login)
			}
		}
	}
	slices.Sort(logins)
	return slices.Compact(logins)
}
