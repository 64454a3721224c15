package search

import (
	"hash/maphash"
	"slices"
)

// A vocabulary numbers words in the order they are met. The zero value is ready to use.
//
// Looking words up is most of the work of indexing, and waiting for memory is most
// of that. A Go map would visit three places for a word: its own, the key's bytes,
// and what the index knows of the word. This table keeps all in one slot, and so
// knows a word by its hash alone. The chance that any two of a million words share
// one is 1 in 37 million.
type vocabulary struct {
	words []string
	// slots is open-addressed. Its length is a power of two, and at least half of it is free.
	slots []slot
}

type slot struct {
	// hash is 0 in a free slot.
	hash   uint64
	number uint32
	// usesEnd is the place in Index.uses just after the word's latest, or 0 for a new word.
	usesEnd uint32
}

var seed = maphash.MakeSeed()

// slotOf finds or adds a word. The slot is good until the next call.
func (v *vocabulary) slotOf(word []byte) *slot {
	if 2*len(v.words) >= len(v.slots) {
		v.grow()
	}
	hash := max(1, maphash.Bytes(seed, word))
	s := v.probe(hash)
	if s.hash == 0 {
		*s = slot{hash: hash, number: uint32(len(v.words))}
		v.words = append(v.words, string(word))
	}
	return s
}

// probe returns the slot that has the hash, or the free one where it belongs.
func (v *vocabulary) probe(hash uint64) *slot {
	for i := hash; ; i++ {
		if s := &v.slots[i&uint64(len(v.slots)-1)]; s.hash == hash || s.hash == 0 {
			return s
		}
	}
}

func (v *vocabulary) grow() {
	old := v.slots
	v.slots = make([]slot, max(2, 2*len(old)))
	v.words = slices.Grow(v.words, len(v.slots)/2-len(v.words))
	for _, s := range old {
		if s.hash != 0 {
			*v.probe(s.hash) = s
		}
	}
}
