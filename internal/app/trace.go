package app

import (
	"context"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/lineage"
	"letopis/internal/text/document"
)

// TraceOptions name a paragraph as the command line does.
type TraceOptions struct {
	// Repo is a folder, a git URL or OWNER/NAME; At is where its history ends.
	Repo, At string
	// Target is PATH:LINE, or some of the paragraph's words.
	Target string
	// Path, with words, is any path that the paragraph's file ever had.
	Path string
	// Progress, if set, is told of each slow step.
	Progress func(string)
}

// A Traced is a paragraph's history.
type Traced struct {
	// URL is the repository's web address, if it has one.
	URL       string             `json:"url,omitempty"`
	Revisions []archive.Revision `json:"revisions"`
}

var pathAndLine = regexp.MustCompile(`^(.+):(\d{1,9})$`)

// Trace follows one paragraph through a repository's history.
func Trace(ctx context.Context, o TraceOptions) (Traced, error) {
	q := lineage.Query{At: o.At, Path: o.Path, Words: o.Target}
	if m := pathAndLine.FindStringSubmatch(o.Target); m != nil && o.Path == "" && looksLikePath(m[1]) {
		q.Path, q.Words = m[1], ""
		q.Line, _ = strconv.Atoi(m[2]) // nine digits always fit
	} else if o.Path == "" && document.IsDocumentation(o.Target) && !strings.Contains(o.Target, " ") && path.Ext(o.Target) != "" {
		return Traced{}, diag.Failure(o.Target+" names a file, not a paragraph",
			"add a line, as in "+o.Target+":12, or give some of the paragraph's words")
	}
	clones := fetch.Clones{Progress: o.Progress}
	repo, err := clones.Open(ctx, ".", o.Repo)
	if err != nil {
		return Traced{}, err
	}
	defer repo.Close()
	// As with git, a path is from the folder that was named, unless it starts with a slash.
	if q.Path = filepath.ToSlash(q.Path); q.Path != "" && !path.IsAbs(q.Path) {
		q.Path = repo.Prefix() + q.Path
	}
	p, err := lineage.Trace(repo, q)
	return Traced{string(repo.WebURL()), p.Revisions}, err
}

// looksLikePath tells "docs/a b.md:3" from words such as "listen on localhost:80".
func looksLikePath(s string) bool {
	return document.IsDocumentation(s) || !strings.Contains(s, " ") && path.Ext(s) != ""
}
