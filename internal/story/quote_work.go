package story

import (
	"cmp"
	"strings"
	"time"

	"letopis/internal/cite"
	"letopis/internal/history/source"
	"letopis/internal/page"
)

// A Work is what the card of a file, a commit's message or a web page says of its source.
type Work struct {
	// Kind is "file", "commit" or "page".
	Kind string
	// Day is the one as of which a file is quoted. It is zero for a file at a commit.
	Day time.Time
	// Version is a file's hash or tag as the writer gave it, or empty.
	Version string
	// Lines are those of a file on which the words stand, or zeros.
	Lines source.Lines
	// Committer made the Passage's Commit, and GitName is git's name for them.
	Committer Person
	GitName   string
	// ShortCommit and CommitURL are that commit's.
	ShortCommit, CommitURL string
	// Entire says that Whole is all of the work, and not only the text around the words.
	Entire bool
}

// quoteWork completes the card of a work, and returns its moment: the writer's day, or
// else the day on which a message was written or a file's commit landed.
func (b *builder) quoteWork(q *Quote, c *cite.Citation) Moment {
	ref, passage := q.Ref.Work, q.Passage
	q.Work = &Work{Kind: q.Ref.Kind.Noun(), Version: source.ShortCommit(ref.Commit), Lines: q.Ref.Lines}
	q.Author, q.URL = b.person(c.Directive, nil, c.Login, ""), q.Ref.URL()
	switch q.Ref.Kind {
	case source.KindPage:
		q.Source = q.Ref.Host().Site()
	case source.KindFile:
		q.Source = source.RepoName(ref.Repo) + " · " + ref.Path
	}
	if ref.Day != "" {
		q.Work.Day = c.On
	}
	if passage == nil {
		return Moment{At: c.On}
	}

	q.URL, q.Quoting, q.Author.WritersName = passage.URL(q.Ref), q.Excerpt.Quoting, q.Author.Name != ""
	q.Work.Lines, q.Work.Entire = cmp.Or(passage.Lines, q.Ref.Lines), !passage.MoreBefore && !passage.MoreAfter
	if passage.Now != nil {
		q.whole = passage.Now.View()
	} else if q.Noticed.IsZero() && q.Excerpt.Shown() != passage.Around.Whole() {
		q.whole = passage.Around.View()
	}
	if q.Ref.Kind == source.KindPage {
		return Moment{At: c.On}
	}
	commit := passage.Commit
	q.Work.ShortCommit, q.Work.CommitURL = source.ShortCommit(commit.Hash), passage.Repo.Commit(commit.Hash)
	q.Work.GitName = commit.Author
	if q.Ref.Kind == source.KindFile {
		q.Work.Committer = b.committer(commit.Author, page.Person{})
		return Moment{At: cmp.Or(c.On, commit.LandedDay())}
	}
	q.Work.Committer = b.committer(commit.Author, page.Person{Name: q.Author.Name})
	q.Author = q.Work.Committer
	return Moment{At: cmp.Or(c.On, commit.Day())}
}

// committer is the author of a commit under the page's name for them, or else the card's.
func (b *builder) committer(gitName string, onCard page.Person) Person {
	known := b.page.People[strings.ToLower(gitName)]
	name := cmp.Or(known.Name, onCard.Name, gitName)
	return Person{Name: name, Role: known.Role, WritersName: name != gitName && !cite.BearsOut(gitName, name)}
}
