package cite

import (
	"fmt"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
)

// A quote loses its pin when its arguments change, or with the lock. It would then
// take the source as it is now, beside a translation of what the source once said.
// This file notices that the archive holds such an earlier reading.

// displaced returns what a quote without a pin would have found before an edit or a
// deletion, if that is not what it finds now and the writer has not accepted the change.
func (req *quoteRequest) displaced(t *Thread, now finding, lock archive.Lock) (was finding, ok bool) {
	var gone []finding
	named := t.named(req.ref)
	for i := range t.Stored.Comments {
		c := &t.Stored.Comments[i]
		if (len(c.Earlier) > 0 || !c.Deleted.IsZero()) && req.mayMean(t, c, named) {
			gone = append(gone, req.goneFrom(t, c)...)
		}
	}
	gone = slices.DeleteFunc(gone, func(f finding) bool {
		repeated := f.comment.Author == now.comment.Author && f.pin().Digest == now.pin().Digest
		return repeated || f.excerpt.Quoting && !now.excerpt.Quoting
	})
	if len(gone) == 0 {
		return finding{}, false
	}
	// Another card's pin shows that the writer has seen the present words, as long as no
	// pin is left on the earlier ones.
	pinned := map[archive.Pin]bool{}
	for key, pin := range lock {
		if key.Source == req.ref.Whole() {
			pinned[pin.Words()] = true
		}
	}
	if i := slices.IndexFunc(gone, func(f finding) bool { return pinned[f.pin().Words()] }); i >= 0 {
		return gone[i], true
	}
	return gone[0], !pinned[now.pin().Words()]
}

// goneFrom returns the quote's matches that a comment once had, and has not now.
func (req *quoteRequest) goneFrom(t *Thread, c *archive.Comment) []finding {
	found := req.inEveryText(t, c)
	present := map[archive.Pin]bool{}
	for _, f := range found {
		if f.standing == Intact && c.Deleted.IsZero() {
			present[f.pin().Words()] = true
		}
	}
	return slices.DeleteFunc(found, func(f finding) bool { return present[f.pin().Words()] })
}

// warnUnaccepted tells what a quote found then, and what it finds now.
func (c *checker) warnUnaccepted(pos diag.Pos, then, now string) {
	hint := "check your translation, then run letopis fetch --repin to accept the words as they are now; " +
		"to keep the earlier ones, restore the quote's arguments and its line in " + archive.LockFile
	if c.page.Frozen {
		hint += "\nfetch pins nothing on a page with frozen: true"
	}
	c.problems = append(c.problems, diag.Problem{Pos: pos, Severity: diag.Warning, Hint: hint, Message: fmt.Sprintf(
		"this quote has no pin, and it found other words before its source changed:\nthen: %s\nnow:  %s", then, now)})
}
