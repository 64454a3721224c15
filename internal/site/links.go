package site

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// resolveLinks turns each link of a page into a URL, and reports the dead ones.
func (s *Site) resolveLinks(e *Entry) diag.List {
	var problems diag.List
	e.links = make(map[*page.Link]string, len(e.Links))
	for _, link := range e.Links {
		address, problem := s.resolve(e, link)
		if problem != nil && !s.options.Lab {
			problems = append(problems, s.weighDeadLink(*problem, link))
			address = cmp.Or(address, link.Target) // for a site that is published in spite of it
		}
		e.links[link] = address
	}
	return problems
}

// resolve returns a link's URL. One that leads nowhere as it stands may start with
// the site's own sub-path, or have been written from the page's former address.
func (s *Site) resolve(from *Entry, link *page.Link) (string, *diag.Problem) {
	address, problem := s.resolveFrom(from, from.route(), link)
	if address != "" {
		return address, problem
	}
	again := *link
	if rest, ok := strings.CutPrefix(link.Target, s.Root); ok {
		again.Target = "/" + rest
	}
	if again.Target != link.Target || from.Former != nil {
		if address, problem := s.resolveFrom(from, from.firstRoute(), &again); address != "" {
			return address, problem
		}
	}
	return "", problem
}

// resolveFrom tries a link as a published file, as a page, and as any other address
// that the site answers, such as a list's.
func (s *Site) resolveFrom(from *Entry, route string, link *page.Link) (string, *diag.Problem) {
	rest, fragment, _ := strings.Cut(link.Target, "#")
	name, query, _ := strings.Cut(rest, "?")
	name, fragment = strings.ReplaceAll(unescape(name), `\`, "/"), unescape(fragment)
	tail := func(id string) string { return (&url.URL{RawQuery: query, Fragment: id}).String() }
	if name == "" {
		id, problem := from.findAnchor(fragment)
		return cmp.Or(tail(id), "#"), problem
	}

	// A link names a file, as on GitHub, or an address, as with Hugo.
	source, address := path.Join(path.Dir(page.UnderContent(from.Path)), name), path.Join(route, name)
	if path.IsAbs(name) {
		source = strings.TrimPrefix(strings.TrimPrefix(path.Clean(name), "/"+page.Dir+"/"), "/")
		address = source
	}
	source = strings.TrimPrefix(source, "../"+staticDir+"/")
	if s.Has(source) {
		return s.URL(source) + tail(fragment), nil
	}
	p := s.findPage(from.Lang, source, address)
	if p == nil && link.Ref {
		p = s.findReferred(from.Lang, name)
	}
	if p != nil && !link.Picture {
		to := s.bySource[p.Path]
		if to == nil {
			return "", &diag.Problem{Message: fmt.Sprintf("the link leads to %s, which is a draft", p.Path),
				Hint: "publish that page or remove the link; --drafts builds both"}
		}
		id, problem := to.findAnchor(fragment)
		return to.URL + tail(id), problem
	}
	for _, route := range []string{
		address, address + "/", path.Join(from.Lang, source) + "/", strings.TrimPrefix(address, from.Lang+"/"),
	} {
		if s.Has(fileOf(route)) {
			return s.URL(route) + tail(fragment), nil
		}
	}
	if !link.Picture && s.targets.folders[source] {
		return s.URL(source + "/"), &diag.Problem{
			Severity: diag.Warning,
			Message:  fmt.Sprintf("the link %q leads to a folder with no page, which most hosts do not list", name),
			Hint:     "put a README.md or an index.md in it, or link to one of its files",
		}
	}
	return "", s.deadLink(from, link, name, source)
}

// findAnchor returns the id that a link's fragment means. As on GitHub, it may
// have capitals that the id lacks, or the prefix that GitHub gives to ids.
func (e *Entry) findAnchor(id string) (string, *diag.Problem) {
	bare := strings.TrimPrefix(id, "user-content-")
	for _, meant := range []string{id, bare, strings.ToLower(bare)} {
		if slices.Contains(e.Anchors, meant) || slices.Contains(e.anchors, meant) ||
			e.Timeline != nil && e.Timeline.Opens(meant) {
			return meant, nil
		}
	}
	// Browsers take both "#" and "#top" for the top of the page, and GitHub "#readme".
	if id == "" || strings.EqualFold(id, "top") {
		return strings.ToLower(id), nil
	}
	if id == darkOnly || id == lightOnly {
		return id, nil
	}
	if id == "readme" {
		return "", nil
	}
	hint := "that page has no headings; remove the #" + id
	if known := slices.Concat(e.Anchors, e.anchors); len(known) > 0 {
		hint = diag.Suggest(id, known)
	}
	return id, &diag.Problem{Message: fmt.Sprintf("%s has no anchor #%s", e.Path, id), Hint: hint}
}

// unescape decodes a link's %XX, and leaves a stray "%" as it stands.
func unescape(s string) string {
	if decoded, err := url.PathUnescape(s); err == nil {
		s = decoded
	}
	return norm.NFC.String(s)
}
