// Package source names what a page can cite, and knows its addresses on the web.
// It reads no file and no network: what a source says is in package archive.
//
// A Ref is a reference of some Kind: a Thread, a paragraph's Home, or a Work, which is
// a file, a commit's message or a web page. Each of the three has a file here with its
// type, its written forms and its addresses. To add a kind, give it a constant below,
// and add its case to the methods of Kind and Ref.
package source

import (
	"errors"
	"fmt"
	"strings"
)

// A Kind says what sort of thing a reference names.
type Kind int

// The kinds of source. The zero Kind belongs to the zero Ref, which names nothing.
const (
	// KindThread is an issue or a pull request, or one comment of it.
	KindThread Kind = iota + 1
	// KindHome is a paragraph of documentation in one repository.
	KindHome
	// KindWeb is a web address that the writer vouches for. It is never fetched, and so never checked.
	KindWeb
	// KindFile, KindCommit and KindPage are the kinds of Work.
	KindFile
	KindCommit
	KindPage
)

// IsWork reports whether a reference of this kind names a Work.
func (k Kind) IsWork() bool { return k == KindFile || k == KindCommit || k == KindPage }

// Noun is what a message calls a source of this kind. Lock files spell kinds by it too, so it must not change.
func (k Kind) Noun() string {
	return map[Kind]string{
		KindThread: "comment", KindHome: "paragraph", KindFile: "file", KindCommit: "commit", KindPage: "page",
	}[k]
}

// A Ref is a reference to a source. Only the fields of its Kind are set, so the
// Whole of two references to one thing is equal, and can be the key of a map.
type Ref struct {
	Kind Kind

	// Thread is set for KindThread. Comment is Opening or the fragment of a
	// comment's address, such as "issuecomment-7"; it is empty for the whole thread.
	Thread  Thread
	Comment string
	// Server is where a thread's address says that it is. It is empty for a short
	// name, such as "owner/repo#48", which means the site's own server.
	Server Server
	// Home is set for KindHome.
	Home Home
	// Address is set for KindWeb, exactly as the writer gave it.
	Address string
	// Work is set for the kinds of work. Lines may narrow a file, and Anchor is the
	// fragment of a page's address.
	Work   Work
	Lines  Lines
	Anchor string
}

// Whole returns the source that is fetched and stored as one piece: for a
// comment, that is its thread.
func (r Ref) Whole() Ref {
	r.Comment, r.Server, r.Lines, r.Anchor = "", "", Lines{}, ""
	return r
}

// String names the source in a message. For a thread it is "owner/repo#48" or
// "owner/repo#48#issuecomment-7", which Parse reads back.
func (r Ref) String() string {
	switch {
	case r.Kind == KindHome:
		return r.Home.String()
	case r.Kind.IsWork():
		return r.Work.String()
	case r.Kind == KindWeb:
		return r.Address
	case r.Comment != "":
		return r.Thread.String() + "#" + r.Comment
	}
	return r.Thread.String()
}

// URL is where a reader can see the source. It is empty for a home in a
// repository that has no web address.
func (r Ref) URL() string {
	switch {
	case r.Kind == KindHome:
		return r.Home.URL()
	case r.Kind.IsWork():
		return r.Work.URL(r.Server)
	case r.Kind == KindWeb:
		return r.Address
	case r.Comment != "" && r.Comment != Opening:
		return r.repo().Issue(r.Thread.Number) + "#" + r.Comment
	}
	return r.repo().Issue(r.Thread.Number)
}

// Host is the server that holds the source. It is empty where URL is.
func (r Ref) Host() Host { return HostOf(r.URL()) }

// Hint is the next step after any error of Parse or ParseThread.
const Hint = "write owner/repo#48, or paste the address of an issue, a pull request or a comment"

// Parse reads a reference as a directive gives it: "owner/repo#48", the same
// followed by a comment's fragment, or an address as a browser shows it. A home
// has no such form, since the front matter spells out its parts. An address on another
// server than the default one is a web page to Parse, and may be a thread to ParseThread.
func Parse(written string) (Ref, error) {
	text := strings.ToLower(strings.TrimSpace(written))
	if m := shortThread.FindStringSubmatch(text); m != nil {
		return threadRef(written, m[1], m[2], m[3], m[4])
	}
	if strings.HasPrefix(strings.TrimPrefix(text, "www."), DefaultServer.Name()+"/") {
		text = "https://" + text
	}
	switch ServerOf(text) {
	case "":
		return Ref{}, fmt.Errorf("%q does not name an issue or a pull request", written)
	case DefaultServer:
		if ref, err := threadAt(written, text); !errors.Is(err, errNoThread) {
			return ref, err
		}
	}
	return Ref{Kind: KindWeb, Address: written}, nil
}
