package app

import (
	"context"
	"path"
	"regexp"
	"strconv"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/lineage"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
)

// TraceOptions name a paragraph as the command line does.
type TraceOptions struct {
	RepoOptions
	// At is where history ends.
	At string
	// Target is PATH:LINE, or some of the paragraph's words.
	Target string
	// Path, with words, is any path that the paragraph's file ever had.
	Path string
	// Begins and Descends are corrections, as a story's front matter writes them.
	Begins, Descends string
}

// A Traced is a paragraph's history.
type Traced struct {
	// URL is the repository's web address, if it has one.
	URL string `json:"url,omitempty"`
	Paragraph
}

var pathAndLine = regexp.MustCompile(`^(.+):(\d{1,9})$`)

// Trace follows one paragraph through a repository's history.
func Trace(ctx context.Context, o TraceOptions) (Traced, error) {
	q, err := o.query()
	if err != nil {
		return Traced{}, err
	}
	repo, err := o.open(ctx)
	if err != nil {
		return Traced{}, err
	}
	defer repo.Close()
	q.Path = fromRoot(repo, q.Path)
	paragraph, err := lineage.Trace(repo, q)
	return Traced{string(repo.WebURL()), paragraphOf(paragraph)}, err
}

func (o TraceOptions) query() (lineage.Query, error) {
	q := lineage.Query{At: o.At, Path: o.Path, Words: o.Target, BeginsAt: o.Begins}
	if m := pathAndLine.FindStringSubmatch(o.Target); m != nil && o.Path == "" && looksLikePath(m[1]) {
		q.Path, q.Words = m[1], ""
		q.Line, _ = strconv.Atoi(m[2]) // nine digits always fit
	} else if o.Path == "" && namesFile(o.Target) {
		return q, diag.Failure(o.Target+" names a file, not a paragraph",
			"add a line, as in "+o.Target+":12, or give some of the paragraph's words\n"+
				"for every paragraph of the file, run \"letopis blame "+o.Target+"\"")
	}
	if o.Descends != "" {
		place, err := source.ParsePlace(o.Descends)
		if err != nil {
			return q, diag.Failure(err.Error(), source.PlaceHint)
		}
		q.DescendsFrom = lineage.Place(place)
	}
	return q, nil
}

// looksLikePath tells "docs/a b.md:3" from words such as "listen on localhost:80".
func looksLikePath(s string) bool {
	return document.IsDocumentation(s) || !strings.Contains(s, " ") && (path.Ext(s) != "" || strings.Contains(s, "/"))
}

// namesFile tells "docs/a b.md" from words such as "see docs/a.md".
func namesFile(s string) bool {
	first, _, spaced := strings.Cut(s, " ")
	return document.IsDocumentation(s) && path.Ext(s) != "" && (!spaced || strings.Contains(first, "/"))
}
