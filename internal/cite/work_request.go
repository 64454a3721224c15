package cite

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// readSource reads a quote's first argument.
func (req *quoteRequest) readSource(r *reader, written string) (ok bool) {
	ref, err := source.Parse(written)
	hint := source.HintWithWorks
	switch {
	case err != nil:
		if work := source.ParseInRepo(written); work.Kind != 0 && source.ServerOf(written) == "" {
			ref, err = work, nil
		}
	case ref.Kind == source.KindWeb:
		ref, err = req.readAddress(written)
		hint = "paste the permanent link, which has the commit's hash (on GitHub, press y); " +
			"or write owner/repo:PATH with on=DAY or commit=TAG"
	}
	if req.ref = ref; err != nil {
		r.problems.Fail(req.sourcePos, err.Error(), hint)
	}
	return err == nil
}

// readAddress says what is meant by a web address that is no thread on the default server.
// Its form alone cannot tell, since any site may lay its pages out as a forge does.
func (req *quoteRequest) readAddress(written string) (source.Ref, error) {
	has := func(key string) bool { return req.Args.Value(key) != "" }
	vouched := has("by") && has("on")
	if vouched && !slices.ContainsFunc([]string{"check", "from", "to", "nth", "cut"}, has) {
		return source.Ref{Kind: source.KindWeb, Address: written}, nil
	}
	if source.ServerOf(written) == "" { // the default server may be written without its scheme
		written = "https://" + written
	}
	if thread, err := source.ParseThread(written); err == nil && !vouched {
		return thread, nil
	}
	linked, err := source.ParseLinked(written)
	onGitHub := source.ServerOf(written) == source.DefaultServer
	if linked.Kind != 0 || err != nil && (onGitHub || !vouched) {
		return linked, err
	}
	if work := source.ParseInRepo(written); work.Kind != 0 && !has("by") {
		return work, nil
	}
	return source.PageAt(written), nil
}

// readWork reads the arguments that say which version of a work is meant, and checks that
// the quote gives all that its kind needs.
func (req *quoteRequest) readWork(r *reader) {
	w := &req.ref.Work
	if address, err := url.Parse(cmp.Or(w.Address, w.Repo)); err == nil && address.User != nil && address.Scheme != "ssh" {
		r.problems.Fail(req.sourcePos, "the address holds a user name or a password",
			"give the bare address: it is written into files that are published")
		req.ref = source.Ref{}
		return
	}
	unversioned := w.Kind() == source.KindFile && w.Commit == ""
	switch commit := req.Args.Value("commit"); {
	case unversioned && source.IsCommitHash(commit):
		w.Commit = strings.ToLower(commit)
	case unversioned && commit != "":
		w.Commit = commit
	case unversioned && !req.on.IsZero():
		w.Day = diag.Day(req.on)
	case unversioned && req.Args.Value("on") == "":
		r.problems.Fail(req.sourcePos, "the quote does not say which version of the file to read",
			"add a day, on=2024-12-09, or a commit, commit=4f1c9e2")
	case w.Kind() == source.KindPage && (req.Args.Value("by") == "" || req.Args.Value("on") == ""):
		r.problems.Fail(req.sourcePos, "this is not a GitHub issue or pull request, so the quote needs by= and on=",
			`say who wrote it and when, as in by="A. Writer" on=2022-11-28; the card will say that this is your word`)
		return
	}
	if req.login != "" && w.Kind() != source.KindPage {
		r.problems.Fail(req.Pos, fmt.Sprintf("@%s chooses among comments, and git knows no logins", req.login),
			"remove it; to call the commit's author by another name, use people or by=")
	}
	req.readWords(r)
	if len(req.words) == 0 && w.Kind() != source.KindCommit && req.ref.Lines.First == 0 && !r.problems.Failed() {
		r.problems.Fail(req.Pos, fmt.Sprintf("the quote does not say which words of the %s to show", w.Kind().Noun()),
			"give from= and to=, or paste the words as a blockquote")
	}
}

// workKey is key for a work. It leaves out on= where that only dates the card.
func (req *quoteRequest) workKey() archive.Key {
	lines := req.ref.Lines
	selector := []string{strconv.Itoa(lines.First), strconv.Itoa(lines.Last), strconv.Itoa(req.nth)}
	return archive.NewWorkKey(req.ref.Work, append(selector, req.words...)...)
}
