package lineage

// A trigramSet is a Bloom filter of the three-byte runs in a text. With a whole
// thread's phrases to look for, it turns nearly all of them down unsearched.
type trigramSet [1 << trigramBits / 64]uint64

// trigramBits leaves the set of a long paragraph nine-tenths empty.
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

// mayHold is false only if some word of the phrase is in none of the texts added.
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
