package source

import "net/url"

// A Home is one repository that a paragraph lived in, as a story names it.
type Home struct {
	// Repo is OWNER/NAME, a git URL or a local path.
	Repo string `json:"repo"`
	// Path is any path that the paragraph's file ever had.
	Path string `json:"path"`
	// Find is a few words of any wording that the paragraph ever had.
	Find string `json:"find"`

	// Begins and Descends are the writer's corrections of a trace that went wrong.
	// Begins is the commit that counts as the paragraph's birth. Descends is the
	// paragraph whose history comes before that birth.
	Begins   string `json:"begins,omitempty"`
	Descends Place  `json:"descends,omitzero"`
}

// Ref is the reference to the paragraph in this home.
func (h Home) Ref() Ref { return Ref{Kind: KindHome, Home: h} }

// Corrected reports whether the writer has a say in the paragraph's history.
func (h Home) Corrected() bool { return h.Begins != "" || h.Descends != Place{} }

// String gives "owner/repo:docs/retries.md".
func (h Home) String() string { return RepoName(h.Repo) + ":" + h.Path }

// Public returns the home without the user name or token that its URL may hold.
func (h Home) Public() Home {
	if address, err := url.Parse(h.Repo); err == nil && address.User != nil {
		address.User = nil
		h.Repo = address.String()
	}
	return h
}

// URL is where a reader can look for the paragraph, or empty. On GitHub it is the
// file's history, which is there even after the file is deleted. Other hosts lay
// their pages out differently, so there it is the repository.
func (h Home) URL() string {
	if repo := DefaultServer.Repo(h.Repo); repo != "" {
		return repo.FileHistory(h.Path)
	}
	if address, err := url.Parse(h.Repo); err == nil && address.Scheme == "https" {
		return "https://" + address.Host + address.Path
	}
	return ""
}
