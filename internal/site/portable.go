package site

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
)

// deviceName matches the name of a device on Windows, with any extension.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)`)

// refusedByWindows reports whether a name is a device's, has a forbidden character, or ends in a dot or a space.
// One pattern for all three would be a fifth of the time that a preview takes to plan a site with a manual.
func refusedByWindows(name string) bool {
	isForbidden := func(r rune) bool {
		return r < ' ' || r == '<' || r == '>' || r == '"' || r == '|' || r == '?' || r == '*'
	}
	return deviceName.MatchString(name) || strings.ContainsFunc(name, isForbidden) || strings.TrimRight(name, ". ") != name
}

// spellings holds the first spelling of each file and folder of the output, under its
// folded name. It finds the names that a copy of the site would lose on Windows or macOS.
type spellings map[string]spelling

type spelling struct {
	name string
	from diag.Pos
}

// fold gives the same string for names that are one file on Windows or macOS.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// add notes a file and its folders, and warns of those that are not portable.
func (known spellings) add(name string, from diag.Pos) diag.List {
	var problems diag.List
	for ; name != "."; name = path.Dir(name) {
		folded := fold(name)
		first, seen := known[folded]
		if seen && first.name != name {
			problems.Warn(cmp.Or(from, first.from),
				fmt.Sprintf("/%s and /%s are one name on Windows and macOS, which ignore case", name, first.name),
				"spell them alike if they are one folder, or else rename one of them")
		}
		if seen {
			break
		}
		known[folded] = spelling{name, from}
		if base := path.Base(name); refusedByWindows(base) {
			problems.Warn(from, fmt.Sprintf("Windows cannot store /%s, since it does not allow the name %q", name, base),
				"rename the file, or change its slug, alias or tag")
		}
	}
	return problems
}
