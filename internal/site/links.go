package site

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/page"
)

const contentDir = "content"

// targets finds pages, drafts included, by the names that links give them.
type targets struct {
	// byFile is keyed by the path under content/, in Unicode NFC.
	byFile map[string]*page.Page
	// byName is keyed by the language, a slash and the Key or the Route.
	byName map[string]*page.Page
}

func (s *Site) indexTargets() {
	s.targets = targets{map[string]*page.Page{}, map[string]*page.Page{}}
	for _, p := range s.Content.Pages {
		s.targets.byFile[underContent(p.Path)] = p
		s.targets.byName[path.Join(p.Lang, p.Key)] = p
	}
	for _, e := range s.Entries {
		s.targets.byName[path.Clean(e.route())] = e.Page
	}
}

func underContent(name string) string {
	return norm.NFC.String(strings.TrimPrefix(name, contentDir+"/"))
}

// resolveLinks turns each link of a page into a URL, and reports the dead ones.
func (s *Site) resolveLinks(e *Entry) diag.List {
	var problems diag.List
	e.links = make(map[*page.Link]string, len(e.Links))
	for _, link := range e.Links {
		address, problem := s.resolve(e, link)
		if problem != nil && !s.options.Lab {
			problem.Pos, problem.Severity = link.Pos, diag.Error
			problems = append(problems, *problem)
		}
		e.links[link] = address
	}
	return problems
}

func (s *Site) resolve(from *Entry, link *page.Link) (string, *diag.Problem) {
	rest, fragment, _ := strings.Cut(link.Target, "#")
	name, query, _ := strings.Cut(rest, "?")
	name, fragment = unescape(name), unescape(fragment)
	tail := func(id string) string { return (&url.URL{RawQuery: query, Fragment: id}).String() }
	if name == "" {
		id, problem := from.findAnchor(fragment)
		return cmp.Or(tail(id), "#"), problem
	}

	// A link names a file, as on GitHub, or an address, as with Hugo.
	source, address := path.Join(path.Dir(underContent(from.Path)), name), path.Join(from.route(), name)
	if path.IsAbs(name) {
		source = strings.TrimPrefix(strings.TrimPrefix(path.Clean(name), "/"+contentDir+"/"), "/")
		address = source
	}
	source = strings.TrimPrefix(source, "../"+staticDir+"/")
	if f := s.files[strings.ToLower(source)]; f != nil && f.path == source {
		return s.URL(source) + tail(fragment), nil
	}
	if p := s.findPage(from.Lang, source, address); p != nil && !link.Picture {
		to := s.bySource[p.Path]
		if to == nil {
			return "", &diag.Problem{Message: fmt.Sprintf("the link leads to %s, which is a draft", p.Path),
				Hint: "publish that page or remove the link; --drafts builds both"}
		}
		id, problem := to.findAnchor(fragment)
		return to.URL + tail(id), problem
	}
	for _, route := range []string{address, address + "/", path.Join(from.Lang, source) + "/", strings.TrimPrefix(address, from.Lang+"/")} {
		if f := s.files[strings.ToLower(fileOf(route))]; f != nil && f.path == fileOf(route) {
			return s.URL(route) + tail(fragment), nil
		}
	}
	return "", s.deadLink(from, link, name, source)
}

// findPage looks a page up by its file or its address. A name with no language
// means the linking page's own, or else the first that has the page.
func (s *Site) findPage(lang, source, address string) *page.Page {
	if p := cmp.Or(s.targets.byFile[source], s.targets.byName[address]); p != nil {
		return p
	}
	key := strings.TrimSuffix(strings.TrimSuffix(source, ".md"), ".markdown")
	if base := path.Base(key); base == "index" || base == "_index" || base == "README" {
		key = path.Dir(key)
	}
	for _, candidate := range append([]string{lang}, s.Config.Languages...) {
		if p := s.targets.byName[path.Join(candidate, key)]; p != nil && !strings.HasPrefix(key, "..") {
			return p
		}
	}
	return nil
}

// findAnchor gives the id that a link's fragment means. GitHub forgives capitals
// in one, and browsers do not.
func (e *Entry) findAnchor(id string) (string, *diag.Problem) {
	for _, form := range []string{id, strings.ToLower(id)} {
		// Browsers take both "#" and "#top" for the top of the page.
		if form == "" || form == "top" || slices.Contains(e.Anchors, form) || slices.Contains(e.anchors, form) {
			return form, nil
		}
	}
	hint := "that page has no headings; remove the #" + id
	if known := slices.Concat(e.Anchors, e.anchors); len(known) > 0 {
		hint = diag.Suggest(id, known)
	}
	return id, &diag.Problem{Message: fmt.Sprintf("%s has no anchor #%s", e.Path, id), Hint: hint}
}

// suggestAmong bounds the search for a misspelt name, which a site with
// thousands of pages and as many dead links would otherwise spend minutes on.
const suggestAmong = 500

func (s *Site) deadLink(from *Entry, link *page.Link, name, source string) *diag.Problem {
	problem := &diag.Problem{
		Message: fmt.Sprintf("the link %q leads to no page or file", name),
		Hint:    fmt.Sprintf("paths start from %s/; name a page by its file, such as other.%s.md", path.Dir(from.Path), from.Lang),
	}
	known := maps.Keys(s.targets.byFile)
	if link.Picture {
		problem.Message = fmt.Sprintf("the picture %q is missing", name)
		problem.Hint = "put it at " + path.Join(contentDir, source)
		known = maps.Keys(s.files)
	}
	if strings.HasPrefix(source, "../") {
		problem.Hint = "only what is under content/ or static/ is published; move the file there, or give its whole web address"
		return problem
	}
	var siblings []string
	for other := range known {
		if dir, base := path.Split(other); path.Clean(dir) == path.Dir(source) {
			siblings = append(siblings, base)
		}
	}
	if len(siblings) <= suggestAmong {
		slices.Sort(siblings)
		if near := diag.Nearest(path.Base(source), siblings); near != "" {
			problem.Hint = fmt.Sprintf("did you mean %q?", path.Join(path.Dir(name), near))
		}
	}
	return problem
}

// unescape decodes a link's %XX, and leaves a stray "%" as it stands.
func unescape(s string) string {
	if decoded, err := url.PathUnescape(s); err == nil {
		s = decoded
	}
	return norm.NFC.String(s)
}
