package site

import (
	"cmp"
	"path"
	"strings"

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
		s.targets.addFolders(page.UnderContent(p.Path))
		if key, taken := s.targets.byLastName[path.Base(p.Key)]; taken && key != p.Key {
			s.targets.byLastName[path.Base(p.Key)] = ""
		} else {
			s.targets.byLastName[path.Base(p.Key)] = p.Key
		}
		s.targets.byFile[page.UnderContent(p.Path)] = p
		s.targets.byName[path.Join(p.Lang, p.Key)] = p
	}
	for _, p := range s.Content.Pages {
		if f := p.Former; f != nil {
			for _, name := range []string{path.Join(f.Lang, f.Key), path.Join(f.Lang, f.Route)} {
				s.targets.byName[name] = cmp.Or(s.targets.byName[name], p)
			}
		}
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

// findPage looks a page up by its file or its address. A name with no language
// means the linking page's own, or else the first that has the page.
func (s *Site) findPage(lang, source, address string) *page.Page {
	if p := cmp.Or(s.targets.byFile[source], s.targets.byName[address]); p != nil {
		return p
	}
	key := source
	for _, ext := range []string{".md", ".markdown", ".mdx"} {
		key = strings.TrimSuffix(key, ext)
	}
	if base := path.Base(key); base == "index" || base == "_index" || base == "README" {
		key = path.Dir(key)
	}
	for _, candidate := range append([]string{lang}, s.Config.Languages...) {
		if p := s.targets.byName[path.Join(candidate, key)]; p != nil && !strings.HasPrefix(key, "..") {
			return p
		}
	}
	// In a language's folder, the path to a page is its language and its key.
	return s.targets.byName[key]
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
