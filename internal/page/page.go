// Package page turns the files under content/ into Pages: front matter as typed
// fields, and Markdown as HTML with holes for what only the whole site can fill.
// A Page is never changed after it is loaded, so builds share them.
//
// A Loader finds the files (discover.go), names them (names.go), parses each
// (render.go), and completes each page from its versions in other languages (inherit.go).
package page

import (
	"html/template"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page/config"
)

// Content is everything under content/ but the archive and the lock files.
type Content struct {
	// Pages are ordered by Path, drafts included.
	Pages  []*Page
	Assets []Asset
}

// An Asset is a file that is published as it is, such as a picture.
type Asset struct {
	// Path is its name in the site's file system: "content/articles/x/map.png".
	Path string
	// Name is the path under content/ in Unicode NFC: "articles/x/map.png".
	Name string
}

// A Page is one Markdown file.
type Page struct {
	// Path is its name in the site's file system: "content/articles/x.ru.md".
	Path string
	// Key is what a page shares with its translations: "articles/x". The home
	// page, content/index.md, has an empty Key.
	Key      string
	Lang     string
	LangFrom LangSource
	// Route is its address under the language, after any slug, not escaped:
	// "articles/x/".
	Route string
	// Former is nil unless the page was once published at another address.
	Former *Former
	Meta

	Body      Body
	Footnotes Body

	// The parts of Body and Footnotes at any depth, in the order of the file.
	Headings   []*Heading
	Links      []*Link
	Code       []*Code
	Directives []*Directive

	// Anchors holds every id that the Markdown gives the page.
	Anchors []string
	// Sections is the visible text, divided at headings.
	Sections []Section
	Words    int

	// These are what Former is made from.
	literal      name
	withComments withComments
}

// Kind chooses a page's layout and the list that it appears in.
type Kind string

// The kinds of page.
const (
	Story      Kind = "story"
	Cheatsheet Kind = "cheatsheet"
	Explainer  Kind = "explainer"
	Lesson     Kind = "lesson"
	Article    Kind = "article"
	// Manual is the front page of the history of a whole manual.
	Manual Kind = "manual"
	// Unlisted is a page such as "About", which is in no list and no feed.
	Unlisted Kind = "page"
)

// Kinds holds every kind that has a list, in the order of the site's menu.
var Kinds = []Kind{Story, Manual, Cheatsheet, Explainer, Lesson, Article}

// Meta is the front matter, with what the page inherits from its translations.
type Meta struct {
	// Title and Description are plain text, with the language's typography.
	Title       string
	Description string
	// MarkedTitle and MarkedDescription are set where backticks marked code.
	MarkedTitle, MarkedDescription template.HTML
	// Date and Updated are midnight UTC of the day as it was written, or zero.
	Date, Updated time.Time
	// Moment and UpdatedMoment are the same with their times and zones.
	Moment, UpdatedMoment time.Time

	Tags    []string
	Draft   bool
	Slug    string
	Aliases []string
	Series  string
	Kind    Kind

	// Authors are the page's own; nil stands for the site's, and an empty list for no byline.
	Authors []config.Author
	Image   *Cover
	InMenu  bool
	Params  config.Params

	// People is keyed by login in lower case.
	People     map[string]Person
	Expect     []Expectation
	Paragraphs []Paragraph
	Frame      Frame
	// Frozen keeps fetch away from the page's sources.
	Frozen bool
	// Fictional says that the project and the people are made up.
	Fictional bool

	// Manual is the documentation that a page of that kind shows, and Licence its
	// terms in the writer's words. The archive keeps it under the page's Key.
	Manual  source.Manual
	Licence string

	// Keys says where each front matter key stands, in this file or the one
	// it is inherited from.
	Keys map[string]diag.Pos
}

// Person is what the writer says of someone who is quoted.
type Person struct{ Name, Role string }

// An Expectation is a thread's state that the prose relies on.
type Expectation struct {
	Pos    diag.Pos
	Thread source.Thread
	// Server is empty unless the thread is named by its address.
	Server source.Server
	State  archive.State
}

// A Paragraph is a paragraph of documentation that a story follows.
type Paragraph struct {
	Pos  diag.Pos
	Name string
	// Homes are oldest first.
	Homes []Home
}

// A Home is one of a paragraph's repositories, and where the page names it.
type Home struct {
	Pos diag.Pos
	source.Home
}

// A Section is the visible text from one heading to the next, code and the
// bodies of directives included.
type Section struct {
	// Heading is nil for the text before the first heading.
	Heading *Heading
	Text    string
	// Digest changes with the section's Markdown, but not with how its lines
	// are wrapped. Sites keep it in a lock file, so it must stay as it is made.
	Digest [6]byte
}
