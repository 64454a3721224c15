package redact

import (
	"regexp"
	"strings"
)

var (
	linkOrAddress = regexp.MustCompile(`[a-z]://[^\s<>]+|<` + asciiAddress + `>|` + asciiAddress + `(?::[\w~/])?`)
	// serviceAccount matches the names of programs' accounts, of which manuals about clouds are full.
	serviceAccount = regexp.MustCompile(`(?i)\.(?:gserviceaccount|amazonaws|onmicrosoft)\.com$`)
)

// Documentation is Comment for a file of documentation, or a wording from one. It masks addresses in
// code too, because a wording has no markup to tell code by, and must be masked just as its file is.
// It adds and removes no line.
func Documentation(text string) string {
	if text = withoutMailKeys(text); !strings.Contains(text, "@") {
		return text
	}
	return linkOrAddress.ReplaceAllStringFunc(text, func(found string) string {
		address := strings.Trim(found, "<>")
		if strings.Contains(found, "://") || isNobodys(address) || serviceAccount.MatchString(address) {
			return found
		}
		return mask
	})
}
