// Package draft outlines a story from a thread and from the history of the
// paragraphs that it quotes, and writes that outline as a page that builds.
//
// New reads the thread. Passages offers what may be quotations of the
// documentation, and AddParagraph takes each paragraph that they lead to.
// Outline then chooses the chapters, and Markdown writes them in a language.
package draft

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

// maxParagraphs keeps a thread that pastes a whole page from becoming a draft of
// fifty chapters.
const maxParagraphs = 3

// A Story is the outline of a draft: what in a thread, and in the history of the
// paragraphs that it quotes, is worth a chapter.
type Story struct {
	Ref        source.Thread
	Thread     *archive.Thread
	Paragraphs []Paragraph
	Chapters   []*Chapter
	// Leads are the first of the linked threads, and MoreLeads the rest.
	Leads, MoreLeads []Lead

	posts []*post
}

// A Paragraph is an entry under paragraphs: in the front matter.
type Paragraph struct {
	Name string
	source.Home
	// Wordings is how many it has had.
	Wordings int
}

// A role is the reason for a chapter. The templates have a heading for each.
type role string

const (
	opening       role = "opening"
	named         role = "named" // the comment whose address the writer gave
	answer        role = "answer"
	maintainer    role = "maintainer"
	voice         role = "voice" // anyone else with much to say
	beforeSilence role = "before-silence"
	afterSilence  role = "after-silence"
	last          role = "last"
)

// A Chapter shows one of a quotation, a wording and an event. The chapter of a
// closing, merging or reopening may also quote what was said at that moment.
type Chapter struct {
	// Role is one of the constants above, an archive.EventKind or an archive.Change.
	Role role
	At   time.Time
	// Since is when the silence began that this chapter ends.
	Since time.Time
	// Again is set when an earlier chapter was about the same person.
	Again bool
	// Who is the name of the person that the chapter is about.
	Who string

	Quote   *Quote
	Wording *Wording
	// Event holds the arguments of an event directive.
	Event string

	login string
}

// A Wording is one text of a paragraph, numbered from 1.
type Wording struct {
	archive.Revision
	Paragraph, Lang string
	Number          int
}

// A post is a comment that a story could quote.
type post struct {
	*archive.Comment
	text *excerpt.Source
	// words counts the author's own prose.
	words int
}

// Stem is the path of a thread's draft, without language and extension.
func Stem(ref source.Thread) string {
	return fmt.Sprintf("%s/stories/%s", page.Dir, word.Slug(fmt.Sprint(ref.Repo, "-", ref.Number)))
}

// New reads a thread. Call AddParagraph for what it quotes, then Outline.
func New(ref source.Thread, thread *archive.Thread) *Story {
	s := &Story{Ref: ref, Thread: thread}
	for i := range thread.Comments {
		c := &thread.Comments[i]
		p := &post{Comment: c, text: excerpt.NewComment(c.Body, thread.URL)}
		if c.Erased || !c.Deleted.IsZero() || p.text.Document().PlainText() == "" {
			continue
		}
		for _, paragraph := range ownProse(p.text) {
			p.words += word.Count(paragraph)
		}
		s.posts = append(s.posts, p)
	}
	return s
}

// URL is the thread's address on its own host, fit for a Markdown link.
func (s *Story) URL() string {
	if s.Thread.Pull != nil {
		return s.beside(s.Ref).PullURL()
	}
	return s.beside(s.Ref).URL()
}

// beside finds a thread on the server of the story's own, as a short name in a comment does.
func (s *Story) beside(name source.Thread) source.Ref { return name.On(source.ServerOf(s.Thread.URL)) }

// Opened is when the thread began.
func (s *Story) Opened() time.Time { return s.Thread.Comments[0].Created.UTC() }

// Wants reports whether a paragraph that the thread quotes belongs in the draft.
func (s *Story) Wants(home source.Home) bool {
	return len(s.Paragraphs) < maxParagraphs && !isForm(home.Path)
}

// AddParagraph adds a chapter for each wording of a paragraph, and for its end.
func (s *Story) AddParagraph(home source.Home, revisions []archive.Revision) {
	p := Paragraph{Name: s.paragraphName(home.Path), Home: home}
	before := ""
	for i, r := range revisions {
		chapter := &Chapter{Role: role(r.Change), At: r.Date, Who: r.Author}
		switch text := diag.OneLine(r.Text); {
		case r.Restored:
			continue
		case r.Change == archive.Removed && i == len(revisions)-1:
			chapter.Event = fmt.Sprintf("%s removed on=%s", p.Name, diag.Day(r.Date))
		case r.Change == archive.Removed || r.Change == archive.Moved || text == before:
			continue
		default:
			p.Wordings, before = p.Wordings+1, text
			chapter.Wording = &Wording{r, p.Name, document.GuessLang(text), p.Wordings}
			if p.Wordings > 1 {
				chapter.Role = role(archive.Reworded)
			}
		}
		s.Chapters = append(s.Chapters, chapter)
	}
	s.Paragraphs = append(s.Paragraphs, p)
}

// paragraphName names a paragraph after its file.
func (s *Story) paragraphName(file string) string {
	base, _, _ := strings.Cut(path.Base(file), ".")
	name := word.Slug(base)
	if name == "index" {
		name = word.Slug(path.Base(path.Dir(file)))
	}
	name = cmp.Or(name, "docs")
	if slices.ContainsFunc(s.Paragraphs, func(p Paragraph) bool { return p.Name == name }) {
		name += fmt.Sprint("-", len(s.Paragraphs)+1)
	}
	return name
}

// Logins lists the people whom the chapters show.
func (s *Story) Logins() []string {
	var logins []string
	for _, c := range s.Chapters {
		logins = append(logins, c.login)
		if c.Quote != nil {
			logins = append(logins, c.Quote.Login)
		}
	}
	slices.Sort(logins)
	return slices.DeleteFunc(slices.Compact(logins), func(login string) bool { return login == "" })
}
