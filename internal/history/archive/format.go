package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"letopis/internal/history/source"
)

// Format is the version of the files that this release writes. It reads every
// version up to this one. Adding a field needs a new version too, since an
// older release would drop the field when it rewrote the file.
const Format = 2

const checkedFile = "checked.json"

// checked is the file of last-checked days.
type checked struct {
	Format int `json:"format"`
	// Server has the threads and repositories that the site names without one. It is
	// empty for the default server, and in format 1.
	Server source.Server `json:"server,omitempty"`
	// Days holds "2006-01-02" by the name of a source's file.
	Days map[string]string `json:"checked"`
}

// encode writes indented JSON in which < and > stay readable.
func encode[T any](value *T) ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return b.Bytes(), err
}

// A newerFormat is the version of a file that a later release wrote.
type newerFormat int

func (n newerFormat) Error() string {
	return fmt.Sprintf("has format %d, and this Letopis reads formats up to %d", int(n), Format)
}

func checkFormat(format int) error {
	switch {
	case format > Format:
		return newerFormat(format)
	case format < 1:
		return errors.New("it does not state its format")
	}
	return nil
}

var byteOrderMark = []byte("\uFEFF")

// pageOpening is how this release begins the file of a manual's page.
var pageOpening = fmt.Appendf(nil, "{\n\t\"format\":%d,", Format)

// decodeJSON looks at the version first, since a newer file may have any
// shape. It refuses unknown fields, which a rewrite would lose.
func decodeJSON[T any](data []byte) (*T, error) {
	data = bytes.TrimPrefix(data, byteOrderMark)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	value := new(T)
	failure := decoder.Decode(value)
	// A sound page of today's format is not read twice, since a manual has tens of megabytes.
	if failure == nil && bytes.HasPrefix(data, pageOpening) && len(bytes.TrimSpace(data[decoder.InputOffset():])) == 0 {
		return value, nil
	}
	var header struct {
		Format int `json:"format"`
	}
	if err := json.Unmarshal(data, &header); err != nil {
		return nil, err
	}
	if err := checkFormat(header.Format); err != nil {
		return nil, err
	}
	return value, failure
}

func decodeThread(data []byte) (*Thread, error) {
	thread, err := decodeJSON[Thread](data)
	if err != nil {
		return nil, err
	}
	if thread.State != StateOpen && thread.State != StateClosed && thread.State != StateMerged {
		return nil, fmt.Errorf("no thread has the state %q", thread.State)
	}
	if len(thread.Comments) == 0 || thread.Comments[0].ID != source.Opening {
		return nil, errors.New("it lacks the opening post")
	}
	seen := make(map[string]bool, len(thread.Comments))
	for _, comment := range thread.Comments {
		if !isCommentID(comment.ID) || seen[comment.ID] || comment.Created.IsZero() {
			return nil, fmt.Errorf("the comment %q needs a date and an id of its own", comment.ID)
		}
		seen[comment.ID] = true
	}
	return thread, nil
}

var hexadecimal = regexp.MustCompile(`^[0-9a-f]+$`)

var commentID = regexp.MustCompile(`^(?:issuecomment-|discussion_r|pullrequestreview-)[0-9]+$`)

func isCommentID(id string) bool { return id == source.Opening || commentID.MatchString(id) }

func decodeLineage(data []byte) (*Lineage, error) {
	lineage, err := decodeJSON[Lineage](data)
	if err != nil {
		return nil, err
	}
	if !slices.Contains([]BlockKind{"", KindParagraph, KindCode, KindHeading}, lineage.Kind) {
		return nil, fmt.Errorf("no block is of the kind %q", lineage.Kind)
	}
	if err := checkRevisions(lineage.Revisions); err != nil {
		return nil, err
	}
	return lineage, nil
}

func checkRevisions(revisions []Revision) error {
	if len(revisions) == 0 {
		return errors.New("it has no revisions")
	}
	for _, r := range revisions {
		known := r.Change == Born || r.Change == Reworded || r.Change == Moved || r.Change == Removed
		if !known || r.Commit == "" || r.Date.IsZero() {
			return fmt.Errorf("the revision %q needs a commit, a date and a known change", r.Commit)
		}
	}
	return nil
}

func decodeChecked(data []byte) (*checked, error) {
	days, err := decodeJSON[checked](data)
	if err != nil {
		return nil, err
	}
	if days.Server != source.ServerOf(string(days.Server)) {
		return nil, fmt.Errorf("%q is not the address of a server", days.Server)
	}
	for _, day := range days.Days {
		if _, err := time.Parse(time.DateOnly, day); err != nil {
			return nil, fmt.Errorf("%q is not a day", day)
		}
	}
	return days, nil
}
