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

// refusedByWindows matches a name that is a device's, with any extension, that
// has a forbidden character, or that ends in a dot or a space.
var refusedByWindows = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)|[<>"|?*\x00-\x1f]|[. ]$`)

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
		first, seen := known[fold(name)]
		if seen && first.name != name {
			problems.Warn(cmp.Or(from, first.from),
				fmt.Sprintf("/%s and /%s are one name on Windows and macOS, which ignore case", name, first.name),
				"spell them alike if they are one folder, or else rename one of them")
		}
		if seen {
			break
		}
		known[fold(name)] = spelling{name, from}
		if base := path.Base(name); refusedByWindows.MatchString(base) {
			problems.Warn(from, fmt.Sprintf("Windows cannot store /%s, since it does not allow the name %q", name, base),
				"rename the file, or change its slug, alias or tag")
		}
	}
	return problems
}
