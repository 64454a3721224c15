// Package redact takes what is private out of other people's text before it is
// stored or printed: e-mail addresses, and the secrets that links can carry.
package redact

import (
	"regexp"
	"strings"
)

// mask stands where an address was.
const mask = "[e-mail]"

const (
	// asciiAddress is for prose, where an address may touch words of a script
	// that is written without spaces. Its last label sets it apart from name@1.2.3.
	asciiAddress = `[\w.%+-]+@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,}\b`
	// anyAddress also takes other alphabets, o'name@ and name[bot]@.
	anyAddress = `(?:[\pL\d]+')?[\pL\d._%+-]+(?:\[bot\])?@(?:[\pL\d-]+\.)+\pL{2,}`
)

var (
	// codeOrAddress matches code and links first, so that an address inside them
	// is passed over: there it is a value in an example, such as a service account.
	codeOrAddress = regexp.MustCompile("(?s)```.*?```|`[^`\n]+`|https?://[^\\s<>]+|" + asciiAddress + `(?::[\w~/])?`)
	// signature is an address after a name, which is a person's even in code.
	signature     = regexp.MustCompile(`<` + asciiAddress + `>`)
	commitAddress = regexp.MustCompile(`<` + anyAddress + `>|` + anyAddress)

	// lookalike matches a picture for dense screens, and git's account on a server.
	lookalike = regexp.MustCompile(`(?i)\.(?:png|jpe?g|gif|svg|webp)$|^git@`)
	// example matches a domain that is reserved for examples, and user@host:path.
	example = regexp.MustCompile(`(?i)[@.]example\.(?:com|org|net)$|\.(?:example|test|invalid)$|:.$`)

	// mailKey matches the links in a notification's footer, which act for its
	// recipient without a password and which replies by e-mail quote.
	mailKey     = regexp.MustCompile(`(/notifications/(?:unsubscribe[\w-]*|beacon)/|[?&;]email_token=)[\w-]+`)
	credentials = regexp.MustCompile(`://[^/\s]*@`)
)

// Comment masks the e-mail addresses in a text of a thread, and the keys in
// GitHub's own mail. An address that is plainly an example stays, since a writer
// may want to quote it. Pins are digests of what Comment returns.
func Comment(text string) string {
	text = withoutMailKeys(text)
	if !strings.Contains(text, "@") {
		return text
	}
	text = signature.ReplaceAllStringFunc(text, func(found string) string {
		if isNobodys(strings.Trim(found, "<>")) {
			return found
		}
		return mask
	})
	return codeOrAddress.ReplaceAllStringFunc(text, func(found string) string {
		if found[0] == '`' || strings.Contains(found, "://") || isNobodys(found) {
			return found
		}
		return mask
	})
}

// Commit masks every e-mail address in a commit's author or subject, and takes
// the credentials out of URLs. Git writes both into the subjects of merges.
func Commit(text string) string {
	text = credentials.ReplaceAllString(withoutMailKeys(text), "://")
	return commitAddress.ReplaceAllStringFunc(text, func(found string) string {
		if lookalike.MatchString(strings.Trim(found, "<>")) {
			return found
		}
		return mask
	})
}

func isNobodys(address string) bool {
	return lookalike.MatchString(address) || example.MatchString(address)
}

func withoutMailKeys(text string) string {
	if !strings.Contains(text, "notifications") {
		return text
	}
	return mailKey.ReplaceAllString(text, "${1}removed")
}
