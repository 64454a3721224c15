package fetch

import (
	"regexp"
	"strings"
)

const addressPattern = `[\w.%+-]+@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,}\b`

var (
	// codeOrAddress matches code first, so that an address inside it is passed
	// over: there it is a value in an example, such as a service account.
	codeOrAddress = regexp.MustCompile("(?s)```.*?```|`[^`\n]+`|https?://[^\\s<>]+|" + addressPattern + `(?::[\w~/])?`)
	// signature is an address after a name, which is a person's even in code.
	signature = regexp.MustCompile(`<` + addressPattern + `>`)
	// nobodys matches what only looks like an address: a reserved domain, a
	// picture for dense screens, or git's user@host:path.
	nobodys = regexp.MustCompile(`(?i)[@.]example\.(?:com|org|net)$|\.(?:example|test|invalid|png|jpe?g|gif|svg|webp)$|:.$|^git@`)
	// mailLink matches the links in a notification's footer, which act for its
	// recipient without a password and which replies by e-mail quote.
	mailLink = regexp.MustCompile(`(/notifications/(?:unsubscribe[\w-]*|beacon)/|[?&;]email_token=)[\w-]+`)
)

// WithoutAddresses masks e-mail addresses, and the keys in GitHub's own mail.
func WithoutAddresses(text string) string {
	const mask = "[e-mail]"
	if strings.Contains(text, "notifications") {
		text = mailLink.ReplaceAllString(text, "${1}removed")
	}
	if !strings.Contains(text, "@") {
		return text
	}
	text = signature.ReplaceAllStringFunc(text, func(found string) string {
		if nobodys.MatchString(strings.Trim(found, "<>")) {
			return found
		}
		return mask
	})
	return codeOrAddress.ReplaceAllStringFunc(text, func(found string) string {
		if found[0] == '`' || strings.Contains(found, "://") || nobodys.MatchString(found) {
			return found
		}
		return mask
	})
}
