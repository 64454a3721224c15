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

// targets finds pages, drafts included, by the names that links give them.
type targets struct {
	// byFile is keyed by the path under content/, in Unicode NFC.
	byFile map[string]*page.Page
	// byName is keyed by the language, a slash and the Key or the Route.
	byName map[string]*page.Page
	// byLastName holds each Key under its last part, or "" where several share it.
	byLastName map[string]string
	// folders are those under content/ that have any file.
	folders map[string]bool
}

func (s *Site) indexTargets() {
	s.targets = targets{map[string]*page.Page{}, map[string]*page.Page{}, map[string]string{}, map[string]bool{}}
	for _, asset := range s.Content.Assets {
		s.targets.addFolders(asset.Name)
	}
	for _, p := range s.Content.Pages {
		s.targets.addFolders(underContent(p.Path))
		if key, taken := s.targets.byLastName[path.Base(p.Key)]; taken && key != p.Key {
			s.targets.byLastName[path.Base(p.Key)] = ""
		} else {
			s.targets.byLastName[path.Base(p.Key)] = p.Key
		}
		s.targets.byFile[underContent(p.Path)] = p
		s.targets.byName[path.Join(p.Lang, p.Key)] = p
	}
	for _, e := range s.Entries {
		s.targets.byName[path.Clean(e.route())] = e.Page
	}
}

func (t targets) addFolders(file string) {
	for dir := path.Dir(file); dir != "." && !t.folders[dir]; dir = path.Dir(dir) {
		t.folders[dir] = true
	}
}

func underContent(name string) string {
	return norm.NFC.String(strings.TrimPrefix(name, page.Dir+"/"))
}

// resolveLinks turns each link of a page into a URL, and reports the dead ones.
func (s *Site) resolveLinks(e *Entry) diag.List {
	var problems diag.List
	e.links = make(map[*page.Link]string, len(e.Links))
	for _, link := range e.Links {
		address, problem := s.resolve(e, link)
		if problem != nil && !s.options.Lab {
			problem.Pos, problem.Severity = link.Pos, cmp.Or(problem.Severity, diag.Error)
			problems = append(problems, *problem)
		}
		e.links[link] = address
	}
	return problems
}

func (s *Site) resolve(from *Entry, link *page.Link) (string, *diag.Problem) {
	rest, fragment, _ := strings.Cut(link.Target, "#")
	name, query, _ := strings.Cut(rest, "?")
	name, fragment = strings.ReplaceAll(unescape(name), `\`, "/"), unescape(fragment)
	tail := func(id string) string { return (&url.URL{RawQuery: query, Fragment: id}).String() }
	if name == "" {
		id, problem := from.findAnchor(fragment)
		return cmp.Or(tail(id), "#"), problem
	}

	// A link names a file, as on GitHub, or an address, as with Hugo.
	source, address := path.Join(path.Dir(underContent(from.Path)), name), path.Join(from.route(), name)
	if path.IsAbs(name) {
		source = strings.TrimPrefix(strings.TrimPrefix(path.Clean(name), "/"+page.Dir+"/"), "/")
		address = source
	}
	source = strings.TrimPrefix(source, "../"+staticDir+"/")
	if f := s.files[strings.ToLower(source)]; f != nil && f.path == source {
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
	for _, route := range []string{address, address + "/", path.Join(from.Lang, source) + "/", strings.TrimPrefix(address, from.Lang+"/")} {
		if f := s.files[strings.ToLower(fileOf(route))]; f != nil && f.path == fileOf(route) {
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

// findReferred looks where Hugo's ref does when the name is not beside the
// linking page: from content/, and then for the only page so named.
func (s *Site) findReferred(lang, name string) *page.Page {
	if p := s.findPage(lang, path.Clean(name), ""); p != nil {
		return p
	}
	if key := s.targets.byLastName[strings.TrimSuffix(name, ".md")]; key != "" {
		return s.findPage(lang, key, "")
	}
	return nil
}

// findAnchor returns the id that a link's fragment means. As on GitHub, it may
// have capitals that the id lacks, or the prefix that GitHub gives to ids.
func (e *Entry) findAnchor(id string) (string, *diag.Problem) {
	bare := strings.TrimPrefix(id, "user-content-")
	for _, meant := range []string{id, bare, strings.ToLower(bare)} {
		if slices.Contains(e.Anchors, meant) || slices.Contains(e.anchors, meant) {
			return meant, nil
		}
	}
	// Browsers take both "#" and "#top" for the top of the page, and GitHub "#readme".
	if id == "" || strings.EqualFold(id, "top") {
		return strings.ToLower(id), nil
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

// suggestAmong bounds the search for a misspelt name, which a site with
// thousands of pages and as many dead links would otherwise spend minutes on.
const suggestAmong = 500

func (s *Site) deadLink(from *Entry, link *page.Link, name, source string) *diag.Problem {
	problem := &diag.Problem{
		Message: fmt.Sprintf("the link %q leads to no page or file", name),
		Hint:    fmt.Sprintf("paths start from %s/; name a page by its file, such as other.%s.md", path.Dir(from.Path), from.Lang),
	}
	if link.Picture {
		problem.Message = fmt.Sprintf("the picture %q is missing", name)
		problem.Hint = "put it at " + path.Join(page.Dir, source)
	}
	if strings.HasPrefix(source, "../") {
		problem.Hint = "only what is under content/ or static/ is published; move the file there, or give its whole web address"
		return problem
	}
	var siblings []string
	consider := func(other string) {
		if dir, base := path.Split(other); path.Clean(dir) == path.Dir(source) {
			siblings = append(siblings, base)
		}
	}
	for _, f := range s.files {
		consider(f.path)
	}
	if !link.Picture {
		for other := range s.targets.byFile {
			consider(other)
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
