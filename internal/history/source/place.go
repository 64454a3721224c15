package source

import (
	"fmt"
	"net/url"
	"regexp"
	"strconv"
)

// A Place is a line of a file as one commit has it.
type Place struct {
	// Commit is a hash or a tag.
	Commit string `json:"commit"`
	Path   string `json:"path"`
	Line   int    `json:"line"`
}

// PlaceHint says how a place is written.
const PlaceHint = "write COMMIT:PATH:LINE, as in 4f1c9e2:docs/retries.md:12, or paste the permanent link to that line"

var (
	writtenPlace = regexp.MustCompile(`^([^\s:]+):/?([^/].*):([1-9]\d{0,8})$`)
	linkedPlace  = regexp.MustCompile(
		`^https?://\S+/blob/([0-9a-f]{7,64})/([^?#]+)(?:\?[^#]*)?#L([1-9]\d{0,8})(?:[-C]\S*)?$`)
)

// ParsePlace reads "4f1c9e2:docs/retries.md:12", or a forge's permanent link to a line.
func ParsePlace(text string) (Place, error) {
	m := linkedPlace.FindStringSubmatch(text)
	if m == nil {
		m = writtenPlace.FindStringSubmatch(text)
	} else if path, err := url.PathUnescape(m[2]); err == nil {
		m[2] = path
	}
	if m == nil {
		return Place{}, fmt.Errorf("%q does not name a commit, a file and a line", text)
	}
	line, _ := strconv.Atoi(m[3]) // nine digits always fit
	return Place{m[1], m[2], line}, nil
}

// String gives "4f1c9e2:docs/retries.md:12".
func (p Place) String() string { return fmt.Sprintf("%s:%s:%d", p.Commit, p.Path, p.Line) }
