package document

import (
	"cmp"
	"regexp"
	"strings"
)

// A ShortLink is a range of a comment that GitHub displays as other text.
type ShortLink struct {
	Range
	Display string
	// Guess is set where GitHub may also show the text as it is. It shortens a bare
	// hash only if that is a commit's, and hides a pseudo-tag such as <MIME> only if
	// the "<" was not escaped.
	Guess bool
}

// shortHash is how many digits of a commit's hash GitHub shows.
const shortHash = 7

var (
	repositoryOfThread = regexp.MustCompile(`^https?://([^/]+)/([^/]+/[^/]+)`)
	// The groups: host, repository, number, tab, fragment; or a commit's hash; or
	// the two ends of a comparison.
	shortenedURL = regexp.MustCompile(`^https?://([^/]+)/([\w.-]+/[\w.-]+)/(?:` +
		`(?:issues|pull|discussions)/(\d+)(?:/(files|commits))?/?(?:\?[^#]*)?(?:#([\w-]+))?|` +
		`(?:commit|pull/\d+/commits)/([0-9a-f]{7,40})|compare/([^?#]+))$`)
	shortenedText = regexp.MustCompile(`\b(?:[0-9a-f]{8,40}|([\w.-]+/[\w.-]+)#\d+)\b|</?[A-Za-z][^<>\n]*>`)
)

// ShortLinks finds the addresses of threads and commits, the bare hashes
// and the pseudo-tags, which someone who copies from GitHub's page gets in a
// shorter form or not at all.
func (d *Document) ShortLinks() []ShortLink {
	var links []ShortLink
	for _, sp := range d.Spans {
		text := d.Text[sp.Start:sp.End]
		switch {
		case sp.Style&(Monospaced|Ornament) != 0:
		case sp.Href != "":
			host, repository := homeOf(d.url)
			if m := shortenedURL.FindStringSubmatch(text); m != nil && m[1] == cmp.Or(host, "github.com") {
				links = append(links, ShortLink{sp.Range, displayOfURL(m, repository), false})
			}
		case strings.ContainsAny(text, "#<") || hasLongHex(text):
			_, repository := homeOf(d.url)
			for _, m := range shortenedText.FindAllStringSubmatchIndex(text, -1) {
				where := Range{sp.Start + m[0], sp.Start + m[1]}
				switch found := text[m[0]:m[1]]; {
				case found[0] == '<':
					links = append(links, ShortLink{where, "", true})
				case m[2] < 0 && strings.ContainsAny(found, "abcdef"): // else a long number
					links = append(links, ShortLink{where, found[:shortHash], true})
				case m[2] >= 0 && strings.EqualFold(text[m[2]:m[3]], repository):
					links = append(links, ShortLink{where, text[m[3]:m[1]], false})
				}
			}
		}
	}
	return links
}

// hasLongHex is a quick test that saves running the pattern for hashes on most text.
func hasLongHex(text string) bool {
	run := 0
	for _, c := range []byte(text) {
		if run++; (c < '0' || c > '9') && (c < 'a' || c > 'f') {
			run = 0
		} else if run > shortHash {
			return true
		}
	}
	return false
}

// displayOfURL returns what GitHub shows for a match of shortenedURL, in a thread
// of the repository home.
func displayOfURL(m []string, home string) string {
	repository, number, tab, fragment, hash, compared := m[2], m[3], m[4], m[5], m[6], m[7]
	owner, name, _ := strings.Cut(repository, "/")
	switch _, homeName, _ := strings.Cut(home, "/"); {
	case strings.EqualFold(repository, home):
		repository = ""
	case strings.EqualFold(name, homeName):
		repository = owner
	}
	switch {
	case hash != "":
		return strings.TrimPrefix(repository+"@"+hash[:shortHash], "@")
	case compared != "":
		return strings.TrimPrefix(repository+"@"+compared, "@")
	case strings.HasPrefix(fragment, "pullrequestreview-"):
		return repository + "#" + number + " (review)"
	case fragment != "":
		return repository + "#" + number + " (comment)"
	case tab != "":
		return repository + "#" + number + " (" + tab + ")"
	}
	return repository + "#" + number
}

var threadMention = regexp.MustCompile(`(?:^|[\s(])([\w.-]+/[\w.-]+)?(#[1-9]\d*)\b`)

// Mentions returns the threads that the author's own words link to or name, in
// order, as "owner/repo#48".
func (d *Document) Mentions() []string {
	host, repository := homeOf(d.url)
	var threads []string
	for _, sp := range d.Spans {
		switch b := d.Blocks[d.BlockAt(sp.Start)]; {
		case b.Quoted || b.Kind.Preformatted():
		case sp.Href != "":
			m := shortenedURL.FindStringSubmatch(sp.Href)
			if m != nil && m[1] == host && m[3] != "" && !strings.Contains(sp.Href, "/discussions/") {
				threads = append(threads, m[2]+"#"+m[3])
			}
		case sp.Style&Monospaced == 0:
			for _, m := range threadMention.FindAllStringSubmatch(d.Text[sp.Start:sp.End], -1) {
				threads = append(threads, cmp.Or(m[1], repository)+m[2])
			}
		}
	}
	return threads
}

func homeOf(threadURL string) (host, repository string) {
	if m := repositoryOfThread.FindStringSubmatch(threadURL); m != nil {
		return m[1], m[2]
	}
	return "", ""
}
