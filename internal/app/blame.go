package app

import (
	"context"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
)

// BlameOptions name some documentation as the command line does.
type BlameOptions struct {
	RepoOptions
	// At is where history ends.
	At string
	// Paths are files, folders or globs.
	Paths []string
}

// A Blamed is the history of every paragraph of some pages.
type Blamed struct {
	Pages  []BlamedPage `json:"pages"`
	Unread []Unread     `json:"unread,omitempty"`
}

// A BlamedPage is one file.
type BlamedPage struct {
	Path       string      `json:"path"`
	Paragraphs []Paragraph `json:"paragraphs"`
	// Named says that the user asked for this very file, and not for its folder.
	Named bool `json:"-"`
}

// An Unread is a file that an answer says nothing of. Reason reads on from the path.
type Unread struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// A Paragraph is a paragraph, a heading or a block of code, with its history.
type Paragraph struct {
	ID       string       `json:"id"`
	Kind     lineage.Kind `json:"kind"`
	Language string       `json:"language,omitempty"`
	Line     int          `json:"line"`
	Text     string       `json:"text"`
	// Revisions are oldest first, and begin with the birth.
	Revisions []archive.Revision `json:"revisions"`
	Why
}

// Wordings returns the revisions that gave the paragraph its words, which leaves out
// its moves and its removal.
func (p Paragraph) Wordings() []archive.Revision {
	return slices.DeleteFunc(slices.Clone(p.Revisions), func(r archive.Revision) bool { return !r.IsWording() })
}

// Blame traces every paragraph of some files or folders.
func Blame(ctx context.Context, o BlameOptions) (Blamed, error) {
	repo, err := o.open(ctx)
	if err != nil {
		return Blamed{}, err
	}
	defer repo.Close()
	return blameIn(repo, o.At, o.pathsIn(repo))
}

// pathsIn returns the paths from the root of their repository.
func (o BlameOptions) pathsIn(repo *gitrepo.Repo) []string {
	paths := make([]string, len(o.Paths))
	for i, name := range o.Paths {
		paths[i] = fromRoot(repo, name)
	}
	return paths
}

func blameIn(repo *gitrepo.Repo, at string, paths []string) (Blamed, error) {
	history, err := lineage.Open(repo, at)
	if err != nil {
		return Blamed{}, err
	}
	manual, err := history.Blame(paths...)
	if err != nil {
		return Blamed{}, err
	}
	return blamedOf(manual, paths), nil
}

// blamedOf lays out the manual that some paths were asked for.
func blamedOf(manual *lineage.Manual, paths []string) Blamed {
	named := map[string]bool{}
	for _, name := range paths {
		named[norm.NFC.String(strings.TrimPrefix(path.Clean(name), "/"))] = true
	}
	blamed := Blamed{Pages: make([]BlamedPage, len(manual.Pages)), Unread: unreadOf(manual.Unread)}
	for i, page := range manual.Pages {
		paragraphs := make([]Paragraph, len(page.Paragraphs))
		for j, p := range page.Paragraphs {
			paragraphs[j] = paragraphOf(p)
		}
		blamed.Pages[i] = BlamedPage{page.Path, paragraphs, named[norm.NFC.String(page.Path)]}
	}
	return blamed
}

func paragraphOf(p lineage.Paragraph) Paragraph {
	return Paragraph{p.ID, p.Kind, p.Language, p.Line, p.Text, p.Revisions, Why{}}
}

func unreadOf(files []lineage.Unread) []Unread {
	var unread []Unread
	for _, f := range files {
		unread = append(unread, Unread(f))
	}
	return unread
}
