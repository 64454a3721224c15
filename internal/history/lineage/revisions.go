package lineage

import (
	"regexp"
	"strconv"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/text/redact"
)

// describe turns a history into revisions, adding each commit's author, date, subject and release.
func (t *tracer) describe(h history) ([]archive.Revision, error) {
	if t.err != nil {
		return nil, t.err
	}
	ids := make([]string, len(h.events))
	for i, e := range h.events {
		ids[i] = e.commit
	}
	commits, err := t.repo.Commits(ids)
	if err != nil {
		return nil, err
	}
	releases, err := t.repo.Releases(commits)
	if err != nil {
		return nil, err
	}
	revisions := make([]archive.Revision, len(h.events))
	for i, e := range h.events {
		c := commits[i]
		revisions[i] = archive.Revision{
			Commit: e.commit, Path: e.path, Line: e.block().first, Change: e.change, Text: e.block().text,
			Author: fitToShow(c.Author), Date: c.Date, Subject: fitToShow(c.Subject),
			Pull: pullRequest(c.Subject, c.Body), Release: releases[i],
		}
	}
	return revisions, nil
}

// fitToShow readies a commit's author or subject, in which git allows any bytes.
func fitToShow(text string) string { return redact.Commit(strings.ToValidUTF8(text, "\ufffd")) }

var (
	// A bare #123 may be an issue, so only the forms that must mean a pull request count.
	pullInSubject = regexp.MustCompile(`^Merge pull request #(\d+)|\((?:#|GH-)(\d+)\)\.?$|` +
		`\b(?i:PR|pull request) #(\d+)`)
	pullInBody = regexp.MustCompile(`(?im)^(?:PR|PR-URL|Pull[- ]Request(?: resolved)?|Closes|Merges):?\s+\S*/pull/(\d+)|` +
		`^(?:PR|Pull[- ]Request):?\s+#(\d+)`)
)

// pullRequest returns the number of the pull request that a message names, or zero.
func pullRequest(subject, body string) int {
	m := pullInSubject.FindStringSubmatch(subject)
	if m == nil {
		m = pullInBody.FindStringSubmatch(body)
	}
	if m == nil {
		return 0
	}
	n, err := strconv.Atoi(strings.Join(m[1:], ""))
	if err != nil {
		return 0
	}
	return n
}
