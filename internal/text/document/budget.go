package document

// A budget is what reading one text may cost beyond a pass over it.
//
// The Markdown and HTML parsers are linear on what people write, but a text can
// be made to cost them the square of its size: by opening links without closing
// them, say, or by a wide table of empty rows. So each mark that may be costly is
// paid for first, and one that the budget cannot afford is read as plain text.
// No word is lost, and the same text always gives the same document.
type budget struct {
	// steps stands for time: bytes scanned, and nodes looked at, more than once.
	steps int
	// growth stands for memory and output: bytes made that the text does not hold.
	growth int
}

const (
	// baseSteps take a fraction of a second. They are enough for a log of 65 kB,
	// the size of the longest comment, pasted without a fence.
	baseSteps    = 32 << 20
	stepsPerByte = 16
	// A mark that costs at most freeSteps is not charged. Ordinary paragraphs
	// therefore read the same whatever an odd one before them has used up.
	freeSteps = 256

	// The growth allowed lets a text be all table, at ten bytes of HTML for "|a".
	baseGrowth    = 256 << 10
	growthPerByte = 8
	maxGrowth     = 8 << 20

	// maxDepth limits lists and quotations within one another. It is far beyond the
	// longest chain of replies by e-mail.
	maxDepth = 64
)

func newBudget(text []byte) *budget {
	return &budget{
		steps:  baseSteps + stepsPerByte*len(text),
		growth: min(baseGrowth+growthPerByte*len(text), maxGrowth),
	}
}

func (b *budget) affords(steps int) bool { return steps <= freeSteps || steps <= b.steps }

// spend pays for so many steps if it can, and reports whether it could.
func (b *budget) spend(steps int) bool {
	if !b.affords(steps) {
		return false
	}
	if steps > freeSteps {
		b.steps -= steps
	}
	return true
}

// grow pays for so many bytes if it can, and reports whether it could.
func (b *budget) grow(bytes int) bool {
	if bytes > b.growth {
		return false
	}
	b.growth -= bytes
	return true
}
