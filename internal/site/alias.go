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
			problems.Fail(pos, fmt.Sprintf("the alias %q is not a path on this site", alias), "write it as /ru/articles/old-name/")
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
		if route = path.Clean(route); route == "." {
			route = ""
		} else if path.Ext(route) != ".html" {
			route += "/"
		}
		if route != e.route() {
			problems.Add(s.addFile(route, pos, e.renderRedirect))
		}
	}
	return problems
}

func (e *Entry) renderRedirect(out *bytes.Buffer) error {
	v := e.view()
	v.Origin = e.Edition.site.Origin
	return e.Edition.templates.ExecuteTemplate(out, "layouts/redirect.html", v)
}
