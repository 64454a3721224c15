// Package scout says what there is to tell about the paragraphs of a manual.
//
// [Life] puts one paragraph's revisions, mentions and attempts in order. [Rank] finds the
// paragraphs whose lives would make a story, and [Stale] the open issues that quote words which
// have since changed. All are functions of plain data, with no git, network or clock, so a
// build can call them on what an archive holds.
//
// What is found here is a lead for a writer. It rests on likeness, and never earns a tick.
package scout

import (
	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
)

// A Paragraph is a paragraph, a heading or a block of code, with all that is known of its past.
// All its text is untrusted.
type Paragraph struct {
	ID   string
	Kind archive.BlockKind
	// Path and Line are where it last stood.
	Path string
	Line int
	// Gone says that it stands on none of the manual's pages. Into is then the ID of the
	// paragraph that took it in, if one did.
	Gone bool
	Into string
	// Revisions are oldest first, and begin with the birth.
	Revisions []archive.Revision
	// Mentions and Attempts are oldest first. Their Wording is an index into Revisions.
	Mentions []discussion.Mention
	Attempts []discussion.Attempt
	// Pulls holds the threads of its revisions' pull requests, by number. It may hold others
	// too, so that all the paragraphs of a manual can share one map.
	Pulls map[int]*discussion.Thread
}

// Text is the last wording.
func (p *Paragraph) Text() string { return p.last().Text }

// Removed reports whether its words are gone, and did not go on in another paragraph or file.
func (p *Paragraph) Removed() bool { return p.Into == "" && p.last().Change == archive.Removed }

func (p *Paragraph) last() archive.Revision { return p.Revisions[len(p.Revisions)-1] }
