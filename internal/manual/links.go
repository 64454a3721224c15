package manual

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"letopis/internal/text/document"
)

// targets finds pages by the names that links give them.
type targets struct {
	// byName is keyed by a page's path, stem and place, and by those of its former paths.
	byName map[string]*Page
	// root is the folder that holds all the standing pages, and so is likely the root of their own site.
	root string
	// prefixes are the folders under which that site may have stood, as in /terraform/ or /docs/.
	prefixes []string
}

func (m *Manual) indexTargets() *targets {
	t := &targets{byName: map[string]*Page{}}
	add := func(p *Page, files ...string) {
		for _, file := range files {
			for _, name := range []string{file, stem(file), place(file)} {
				t.byName[name] = cmp.Or(t.byName[name], p)
			}
		}
	}
	for _, p := range m.Pages {
		t.byName[p.Path] = p
	}
	// The first page to claim a name keeps it.
	standing, removed := m.standingAndRemoved()
	for _, pages := range [][]*Page{standing, removed} {
		for _, p := range pages {
			add(p, p.Path)
		}
		for _, p := range pages {
			add(p, p.Formerly...)
		}
	}
	for i, p := range standing {
		if i == 0 {
			t.root = path.Dir(p.Path)
		}
		for t.root != "." && !strings.HasPrefix(p.Path, t.root+"/") {
			t.root = path.Dir(t.root)
		}
	}
	t.prefixes = append(strings.Split(t.root, "/"), strings.TrimSuffix(path.Base(m.RepoName()), ".git"), "docs")
	return t
}

func (t *targets) find(name string) *Page {
	return cmp.Or(t.byName[name], t.byName[stem(name)], t.byName[place(name)])
}

// findOnSite looks for a path from the root of the repository, or of the manual's own site. Only a
// known prefix is dropped, since /vault/intro is not this manual's intro.
func (t *targets) findOnSite(name string) *Page {
	for found := t.find(name); ; {
		if found = cmp.Or(found, t.find(path.Join(t.root, name))); found != nil {
			return found
		}
		first, rest, _ := strings.Cut(name, "/")
		if first == "" || !slices.Contains(t.prefixes, first) {
			return nil
		}
		name = rest
	}
}

// resolve returns where a link on the page leads, or "" if that cannot be told.
func (p *Page) resolve(target *url.URL) string {
	m, t := p.Manual, p.Manual.targets()
	if target.Scheme != "" || target.Host != "" {
		if to := t.byName[m.URL.FileOnDefaultBranch(target)]; to != nil {
			return p.linkTo(to, target.Fragment)
		}
		return target.String()
	}
	if target.Path == "" {
		return p.linkTo(p, target.Fragment)
	}
	name := path.Join(path.Dir(p.Path), target.Path)
	// A link may be written from the file's folder, or from the page's address.
	to := cmp.Or(t.find(name), t.find(path.Join(stem(p.Path), target.Path)))
	if path.IsAbs(target.Path) {
		name = strings.TrimPrefix(path.Clean(target.Path), "/")
		if to = t.findOnSite(name); to == nil && (path.Ext(name) == "" || path.Ext(name) == ".html") {
			return "" // a page of some site whose address the repository does not say
		}
	}
	switch {
	case to != nil:
		return p.linkTo(to, target.Fragment)
	case strings.HasPrefix(name, ".."), m.URL == "":
		return ""
	}
	return m.URL.File(m.Tip, name) + (&url.URL{Fragment: target.Fragment}).String()
}

// linkTo gives a relative address, which is the same in every language.
func (p *Page) linkTo(to *Page, fragment string) string {
	link := url.URL{Fragment: document.Anchor(fragment)}
	if to != p || link.Fragment == "" {
		link.Path = strings.Repeat("../", strings.Count(p.Route, "/")) + to.Route
	}
	return link.String()
}
