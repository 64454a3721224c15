package lineage

// A trigramSet is a Bloom filter of the three-byte runs in a text. When all the phrases of
// a thread are sought at once, it rules out nearly all of them without a search of the text.
type trigramSet [1 << trigramBits / 64]uint64

// trigramBits makes the filter large enough to stay nine-tenths empty for a long paragraph.
const trigramBits = 13

func trigramAt(s string, i int) uint32 {
	const spread = 2654435761 // Knuth's multiplicative hash
	return (uint32(s[i])<<16 | uint32(s[i+1])<<8 | uint32(s[i+2])) * spread >> (32 - trigramBits)
}

func (set *trigramSet) add(text string) {
	for i := range len(text) - 2 {
		bit := trigramAt(text, i)
		set[bit/64] |= 1 << (bit % 64)
	}
}

// mayHold reports whether the texts added may hold every word of the phrase. A true
// answer can be wrong, but a false one cannot.
func (set *trigramSet) mayHold(p phrase) bool {
	for _, word := range p {
		for i := range len(word) - 2 {
			if bit := trigramAt(word, i); set[bit/64]&(1<<(bit%64)) == 0 {
				return false
			}
		}
	}
	return true
}
