package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// A file is one file of the output, not yet rendered.
type file struct {
	// path is under the output folder, with forward slashes.
	path string
	// from is what asked for the file; it is empty for the site's own files.
	from diag.Pos
	// render is nil for a copy of the site's file from.File, which may be of any size.
	render func(*bytes.Buffer) error
}

// A group is a folder of files whose names are known only once they are made.
type group struct {
	folder string
	// build makes the files anew. kept makes them once and holds them, for a preview's many requests.
	build, kept func() (map[string][]byte, error)
}

// addFile plans the file that answers for a route. Features call it from
// prepare or finish, not from bind.
func (s *Site) addFile(route string, from diag.Pos, render func(*bytes.Buffer) error) diag.List {
	var problems diag.List
	name := fileOf(route)
	folded := strings.ToLower(name)
	switch other := s.files[name]; {
	case !fs.ValidPath(name) || strings.ContainsAny(name, `\:`) || slices.Contains(strings.Split(folded, "/"), ".git"):
		problems.Fail(from, fmt.Sprintf("/%s cannot be an address on the site", route),
			`use a plain path, with no "..", ":" or "\"`)
	case folded == manifestName:
		problems.Fail(from, "every build writes its own "+manifestName, "delete this copy")
	case other != nil:
		problems = clash(route, from, other.from)
	default:
		s.files[name] = &file{name, from, render}
		problems = s.spellings.add(name, from)
	}
	return problems
}

// Has reports whether the output has a file of this name, other than in a group's folder.
func (s *Site) Has(name string) bool { return s.files[name] != nil }

func clash(route string, a, b diag.Pos) diag.List {
	if a.File == "" {
		a, b = b, a
	}
	other := "a page that Letopis makes itself"
	if b.File != "" {
		other = b.File
	}
	var problems diag.List
	problems.Fail(a, fmt.Sprintf("the address /%s is taken by %s", route, other),
		"rename one of them, or change its slug or alias")
	return problems
}

// addGroup plans a folder, such as "search/", whose files are made together
// and only when one is wanted. They are named relative to the folder.
func (s *Site) addGroup(folder string, build func() (map[string][]byte, error)) {
	s.groups = append(s.groups, group{folder, build, sync.OnceValues(build)})
}

// addFiles plans every file but those of the features. The site's own come
// first, so that a clash is reported at a file that the writer can change.
func (s *Site) addFiles() diag.List {
	var problems diag.List
	own := func(route string, render func(*bytes.Buffer) error) {
		problems.Add(s.addFile(route, diag.Pos{}, render))
	}
	hasManual := slices.ContainsFunc(s.Entries, func(e *Entry) bool { return e.Kind == page.Manual })
	for name, data := range s.theme.assets {
		if isForManuals(name) && !hasManual {
			continue
		}
		own(s.theme.folder+name, func(out *bytes.Buffer) error { _, err := out.Write(data); return err })
	}
	own("", s.renderRoot)
	own("sitemap.xml", s.renderSitemap)
	for _, ed := range s.Editions {
		own(ed.Lang+"/"+feedName, ed.renderFeed)
		for _, list := range ed.lists {
			for _, leaf := range list.leaves() {
				own(list.routeOf(leaf.Number), leaf.render)
			}
		}
	}
	for _, e := range s.Entries {
		if e.introduces == nil && !e.repeats {
			problems.Add(s.addFile(e.route(), diag.Pos{File: e.Path, Line: max(1, e.Keys["slug"].Line)}, e.render))
		}
	}
	problems.Add(s.addCopies())
	for _, e := range s.Entries {
		problems.Add(s.addAliases(e))
	}
	// A site may bring its own of these two.
	if !s.Has("404.html") {
		own("404.html", s.renderMissing)
	}
	if !s.Has("robots.txt") {
		own("robots.txt", s.renderRobots)
	}
	s.addFormerAddresses()
	problems.Add(s.checkFolders())
	s.indexTargets()
	return problems
}

// checkFolders finds the files whose name another file needs as a folder, and
// the writer's files in a group's folder, where any name may be taken.
func (s *Site) checkFolders() diag.List {
	var problems diag.List
	for name, f := range s.files {
		for _, g := range s.groups {
			if f.from.File != "" && strings.HasPrefix(strings.ToLower(name), g.folder) {
				problems.Fail(f.from, fmt.Sprintf("the folder /%s is one that Letopis fills itself", g.folder),
					"publish this at another address")
			}
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if other := s.files[dir]; other != nil {
				problems.Add(clash(other.path, other.from, f.from))
			}
		}
	}
	return problems
}
