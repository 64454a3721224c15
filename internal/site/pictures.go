package site

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/site/picture"
)

// On GitHub, a picture or a link whose address has one of these fragments is shown in that theme alone.
const darkOnly, lightOnly = "gh-dark-mode-only", "gh-light-mode-only"

// A Picture is a cover or a card, as templates see it.
type Picture struct {
	URL, Alt string
	// Width and Height are zero where the file does not tell them, or is on another host.
	Width, Height int
}

// measure gives the size of the picture at a root-relative URL. Each file is
// read once, and only when a page that shows it is rendered.
func (s *Site) measure(address string) picture.Size {
	u, err := url.Parse(address)
	if err != nil {
		return picture.Size{}
	}
	route, inside := strings.CutPrefix(u.Path, unescape(s.Root))
	f := s.files[route]
	if f == nil || !inside || u.Host != "" {
		return picture.Size{}
	}
	size, known := s.sizes.Load(f)
	if !known {
		size = picture.Measure(s.fsys, f.from.File)
		s.sizes.Store(f, size)
	}
	return size.(picture.Size)
}

// writeSize fills the hole for what an <img> lacks of its width and height.
func (s *Site) writeSize(out *strings.Builder, hole *page.Size) {
	size := s.measure(s.bySource[hole.Of.Pos.File].links[hole.Of]).Fit(hole.Width, hole.Height)
	if size.Width > 0 && hole.Width == 0 {
		fmt.Fprintf(out, ` width="%d"`, size.Width)
	}
	if size.Height > 0 && hole.Height == 0 {
		fmt.Fprintf(out, ` height="%d"`, size.Height)
	}
}

// resolveCover finds the file that the page's "image" names. A missing one is
// only a warning, since the page is whole without it.
func (s *Site) resolveCover(e *Entry) diag.List {
	if e.Image == nil {
		return nil
	}
	link := e.Image.Link
	if link.Remote() {
		e.cover = link.Target
		return nil
	}
	// An inherited path starts from the file that has it.
	from := &Entry{Page: &page.Page{Path: link.Pos.File, Lang: e.Lang, Route: e.Route}, Edition: e.Edition}
	address, problem := s.resolve(from, &link)
	if problem == nil {
		e.cover = address
		return nil
	}
	var problems diag.List
	if !s.options.Lab {
		problems.WarnInGroup("missing covers", link.Pos, problem.Message+", so the page has no cover", problem.Hint)
	}
	return problems
}

// Cover is the page's "image", or nil.
func (e *Entry) Cover() *Picture {
	if e.cover == "" {
		return nil
	}
	size := e.Edition.site.measure(e.cover)
	return &Picture{e.cover, e.Image.Alt, size.Width, size.Height}
}

// TopPicture is the cover, unless the text shows that picture itself.
func (e *Entry) TopPicture() *Picture {
	showsCover := func(l *page.Link) bool { return l.Picture && e.links[l] == e.cover }
	if e.cover == "" || slices.ContainsFunc(e.Links, showsCover) {
		return nil
	}
	return e.Cover()
}
