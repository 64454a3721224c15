package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sourcegraph/conc/iter"

	"letopis/internal/diag"
)

// staticDir holds files that are published at the site's root as they are.
const staticDir = "static"

// A file is one file of the output, not yet rendered.
type file struct {
	// path is under the output folder, with forward slashes.
	path string
	// from is what asked for the file; it is empty for the site's own files.
	from   diag.Pos
	render func(*bytes.Buffer) error
}

// A group is a folder of files whose names are known only once they are made.
type group struct {
	folder string
	build  func() (map[string][]byte, error)
}

// addFile plans the file that answers for a route. Features call it from
// prepare or finish, not from bind.
func (s *Site) addFile(route string, from diag.Pos, render func(*bytes.Buffer) error) diag.List {
	var problems diag.List
	name := fileOf(route)
	// Two names that differ in case are one file on Windows and macOS.
	key := strings.ToLower(name)
	switch other := s.files[key]; {
	case !fs.ValidPath(name) || strings.ContainsAny(name, `\:`) || slices.Contains(strings.Split(key, "/"), ".git"):
		problems.Fail(from, fmt.Sprintf("/%s cannot be an address on the site", route), `use a plain path, with no "..", ":" or "\"`)
	case key == manifestName:
		problems.Fail(from, "every build writes its own "+manifestName, "delete this copy")
	case other != nil:
		problems = clash(route, from, other.from)
	default:
		s.files[key] = &file{name, from, render}
	}
	return problems
}

func clash(route string, a, b diag.Pos) diag.List {
	if a.File == "" {
		a, b = b, a
	}
	other := "a page that Letopis makes itself"
	if b.File != "" {
		other = b.File
	}
	var problems diag.List
	problems.Fail(a, fmt.Sprintf("the address /%s is taken by %s", route, other), "rename one of them, or change its slug or alias")
	return problems
}

// addGroup plans a folder, such as "search/", whose files are made together
// and only when one is wanted. They are named relative to the folder.
func (s *Site) addGroup(folder string, build func() (map[string][]byte, error)) {
	s.groups = append(s.groups, group{folder, sync.OnceValues(build)})
}

// addFiles plans every file but those of the features. The site's own come
// first, so that a clash is laid at the door of a file that the writer can change.
func (s *Site) addFiles() diag.List {
	var problems diag.List
	own := func(route string, render func(*bytes.Buffer) error) {
		problems.Add(s.addFile(route, diag.Pos{}, render))
	}
	for name, data := range s.theme.assets {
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
		if e.introduces == nil {
			problems.Add(s.addFile(e.route(), diag.Pos{File: e.Path, Line: max(1, e.Keys["slug"].Line)}, e.render))
		}
	}
	problems.Add(s.addCopies())
	for _, e := range s.Entries {
		problems.Add(s.addAliases(e))
	}
	// A site may bring its own of these two.
	for route, render := range map[string]func(*bytes.Buffer) error{"404.html": s.renderMissing, "robots.txt": s.renderRobots} {
		if s.files[route] == nil {
			own(route, render)
		}
	}
	problems.Add(s.checkFolders())
	s.indexTargets()
	return problems
}

// addCopies plans the pictures and other files of content/ and static/. Those
// in the folder of a page that is not published stay back with it.
func (s *Site) addCopies() diag.List {
	var problems diag.List
	add := func(route, source string) {
		problems.Add(s.addFile(route, diag.Pos{File: source}, func(out *bytes.Buffer) error {
			data, err := fs.ReadFile(s.fsys, source)
			out.Write(data)
			return err
		}))
	}
	published := s.publishedFolders()
	for _, asset := range s.Content.Assets {
		dir := path.Dir(asset.Path)
		for _, known := published[dir]; !known && dir != "."; _, known = published[dir] {
			dir = path.Dir(dir)
		}
		if dir == "." || published[dir] {
			add(asset.Name, asset.Path)
		}
	}
	_ = fs.WalkDir(s.fsys, staticDir, func(name string, d fs.DirEntry, err error) error { // the callback reports every failure
		switch {
		case err != nil && name != staticDir:
			problems.Fail(diag.Pos{File: name}, err.Error(), "make it readable, or remove it")
		case err == nil && d.Type() == fs.ModeSymlink && isFolder(s.fsys, name):
			problems.Fail(diag.Pos{File: name}, "a link to a folder is not followed", "put the folder itself here, or a copy of it")
		case err == nil && !d.IsDir() && name != staticDir && d.Name() != ".DS_Store":
			add(strings.TrimPrefix(name, staticDir+"/"), name)
		}
		return nil
	})
	return problems
}

func isFolder(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.IsDir()
}

// publishedFolders says, of each folder that holds pages, whether its other
// files are published: all are but those of a draft that has the folder to itself.
func (s *Site) publishedFolders() map[string]bool {
	published := map[string]bool{}
	for _, p := range s.Content.Pages {
		dir := path.Dir(p.Path)
		ownFolder := strings.HasPrefix(strings.ToLower(path.Base(p.Path)), "index.") && p.Key != ""
		published[dir] = published[dir] || !ownFolder || s.bySource[p.Path] != nil
	}
	return published
}

// checkFolders finds the files whose name another file needs as a folder, and
// the writer's files in a group's folder, where any name may be taken.
func (s *Site) checkFolders() diag.List {
	var problems diag.List
	for key, f := range s.files {
		for _, g := range s.groups {
			if f.from.File != "" && strings.HasPrefix(key, g.folder) {
				problems.Fail(f.from, fmt.Sprintf("the folder /%s is one that Letopis fills itself", g.folder), "publish this at another address")
			}
		}
		for dir := path.Dir(key); dir != "."; dir = path.Dir(dir) {
			if other := s.files[dir]; other != nil {
				problems.Add(clash(other.path, other.from, f.from))
			}
		}
	}
	return problems
}

// ReadFile renders one file of the output, such as "ru/articles/x/index.html".
// It returns fs.ErrNotExist for a file that the site does not have.
func (s *Site) ReadFile(name string) ([]byte, error) {
	if f := s.files[strings.ToLower(name)]; f != nil && f.path == name {
		var out bytes.Buffer
		if err := f.render(&out); err != nil {
			return nil, renderProblem(f, err)
		}
		return out.Bytes(), nil
	}
	for _, g := range s.groups {
		if rest, inside := strings.CutPrefix(name, g.folder); inside {
			made, err := g.build()
			if data, ok := made[rest]; ok || err != nil {
				return data, err
			}
		}
	}
	return nil, fs.ErrNotExist
}

// Render makes every file of the output and gives it to keep, which is called
// from several goroutines and must not hold on to data.
func (s *Site) Render(keep func(name string, data []byte) error) diag.List {
	files := slices.SortedFunc(maps.Values(s.files), func(a, b *file) int { return strings.Compare(a.path, b.path) })
	failures := make([]error, len(s.groups)+len(files))
	buffers := sync.Pool{}
	// Groups go first: each is one long piece of work.
	iter.ForEachIdx(failures, func(i int, failure *error) {
		if i < len(s.groups) {
			*failure = s.groups[i].render(keep)
			return
		}
		out, reused := buffers.Get().(*bytes.Buffer)
		if !reused {
			out = new(bytes.Buffer)
		}
		defer buffers.Put(out)
		out.Reset()
		f := files[i-len(s.groups)]
		if err := f.render(out); err != nil {
			*failure = renderProblem(f, err)
			return
		}
		*failure = keep(f.path, out.Bytes())
	})
	return asProblems(failures)
}

func (g group) render(keep func(string, []byte) error) error {
	made, err := g.build()
	if err != nil {
		return err
	}
	for name, data := range made {
		if err := keep(g.folder+name, data); err != nil {
			return err
		}
	}
	return nil
}
