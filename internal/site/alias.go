package site

import (
	"bytes"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
)

// addAliases plans a redirect from each of a page's former addresses. An alias
// that starts with a slash is under the site's root, and any other beside the page.
func (s *Site) addAliases(e *Entry) diag.List {
	var problems diag.List
	pos := e.Keys["aliases"]
	for _, alias := range e.Aliases {
		u, err := url.Parse(alias)
		if err != nil || u.Scheme+u.Host+u.RawQuery+u.Fragment != "" || u.Path == "" {
			problems.Fail(pos, fmt.Sprintf("the alias %q is not a path on this site", alias),
				"write it as /ru/articles/old-name/")
			continue
		}
		name := norm.NFC.String(u.Path)
		route, rooted := strings.CutPrefix(name, "/")
		switch first, _, _ := strings.Cut(route, "/"); {
		case !rooted:
			route = path.Join(e.route(), "..", name)
		case pos.File == e.Path: // the page's own alias stands as it is written
		case slices.Contains(s.Config.Languages, first):
			// An inherited alias that names a language belongs to the version that has it.
			continue
		default:
			// The version that has the alias takes the address itself, so this one goes under its language.
			route = e.Lang + "/" + route
		}
		if route = aliasRoute(route); route != e.route() {
			problems.Add(s.addFile(route, pos, redirect(e.view)))
		}
	}
	return problems
}

// aliasRoute makes a folder of any path but that of an HTML file.
func aliasRoute(name string) string {
	switch name = path.Clean(name); {
	case name == ".":
		return ""
	case path.Ext(name) == ".html":
		return name
	}
	return name + "/"
}

// redirect renders a page that leads to another.
func redirect(to func() *View) func(*bytes.Buffer) error {
	return func(out *bytes.Buffer) error {
		v := to()
		v.Origin = v.Site.site.Origin
		return v.Site.templates.ExecuteTemplate(out, "layouts/redirect.html", v)
	}
}
