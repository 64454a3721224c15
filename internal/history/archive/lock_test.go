package archive

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/source"
)

// Sites commit these lines, so neither their form nor their hashes may change.
func TestLockOfFormat2(t *testing.T) {
	lock := Lock{
		NewKey(kettle.Ref(), "all"):                           NewPin("issuecomment-7", "Gone").In("Gone.").By("Writer", may(2)),
		NewKey(kettle.Ref(), "no context"):                    NewPin(source.Opening, "Then.").By("writer", may(1)),
		NewParagraphKey([]source.Home{retries}, "2024-05-01"): NewPin("4f1c9e2", "It", "is."),
	}
	const want = `format 2
example/kettle#51 74f50c50baeebc4c opening 772c679fe47ea22b - c6adc7e631fbb9e9
example/kettle#51 770b7fa1a5852bf5 issuecomment-7 f838e672fa08de4a 579617ad100574b8 4d8fbd7a91f73a72
paragraph a493bf4c5a346f82 4f1c9e2 bf009ffcd45473db
`
	if diff := cmp.Diff(want, strings.TrimPrefix(string(lock.encode()), lockHeader)); diff != "" {
		t.Error(diff)
	}
	read, err := decodeLock([]byte(strings.ReplaceAll(want, "\n", "\r\n")))
	if diff := cmp.Diff(lock, read); err != nil || diff != "" {
		t.Error(err, diff)
	}
	for _, damaged := range []string{
		strings.Replace(want, "4f1c9e2", "opening", 1), strings.Replace(want, " - ", " ? ", 1), strings.TrimSpace(want) + " 1 2 3",
	} {
		if _, err := decodeLock([]byte(damaged)); err == nil {
			t.Errorf("accepted:\n%s", damaged)
		}
	}
}
