package site

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"letopis/internal/diag"
)

// staticDir holds files that are published at the site's root as they are.
const staticDir = "static"

// addCopies plans the pictures and other files of content/ and static/. Those
// in a draft's own folder are left out with the draft.
func (s *Site) addCopies() diag.List {
	var problems diag.List
	add := func(route, source string) {
		problems.Add(s.addFile(route, diag.Pos{File: source}, nil))
	}
	published := s.publishedFolders()
	for _, asset := range s.Content.Assets {
		// The nearest folder with pages decides.
		dir := path.Dir(asset.Path)
		for _, known := published[dir]; !known && dir != "."; _, known = published[dir] {
			dir = path.Dir(dir)
		}
		if dir == "." || published[dir] {
			add(asset.Name, asset.Path)
		}
	}
	// The callback reports every failure.
	_ = fs.WalkDir(s.fsys, staticDir, func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil && name != staticDir:
			problems.Fail(diag.Pos{File: name}, err.Error(), "make it readable, or remove it")
		case err == nil && d.Type() == fs.ModeSymlink && isFolder(s.fsys, name):
			problems.Fail(diag.Pos{File: name}, "a link to a folder is not followed",
				"put the folder itself here, or a copy of it")
		case err == nil && !d.IsDir() && name != staticDir && d.Name() != ".DS_Store":
			add(strings.TrimPrefix(name, staticDir+"/"), name)
		}
		return nil
	})
	return problems
}

// OpenCopy opens a file of the output that is a copy of one of the site's own, such as
// a video, without reading it. It returns fs.ErrNotExist for any other name.
func (s *Site) OpenCopy(name string) (io.ReadSeekCloser, error) {
	f := s.files[name]
	if f == nil || f.render != nil {
		return nil, fs.ErrNotExist
	}
	source, err := s.fsys.Open(f.from.File)
	if err != nil {
		return nil, s.renderProblem(f, err)
	}
	content, ok := source.(io.ReadSeekCloser)
	if !ok {
		return nil, s.renderProblem(f, errors.Join(errors.New("it is not an ordinary file"), source.Close()))
	}
	return content, nil
}

// handOver opens a file that is a copy of the site's own, and passes it to keep.
func (s *Site) handOver(f *file, keep func(string, io.ReadSeeker) error) error {
	content, err := s.OpenCopy(f.path)
	if err != nil {
		return err
	}
	defer content.Close()
	return keep(f.path, content)
}

func isFolder(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.IsDir()
}

// publishedFolders says, of each folder that holds pages, whether its other files
// are published. They are, unless the folder's only pages are index files that are drafts.
func (s *Site) publishedFolders() map[string]bool {
	published := map[string]bool{}
	for _, p := range s.Content.Pages {
		dir := path.Dir(p.Path)
		ownFolder := strings.HasPrefix(strings.ToLower(path.Base(p.Path)), "index.") && p.Key != ""
		published[dir] = published[dir] || !ownFolder || s.bySource[p.Path] != nil
	}
	return published
}
