package lineage

import (
	"math"
	"math/bits"
	"sync"
	"weak"
)

// frequencies says in how many paragraphs of a file each term occurs, up to 255. It is a hash
// table with linear probing. The terms are hashes already, so it is several times quicker than a
// map, and filling these tables is the costliest part of comparing.
type frequencies struct {
	terms  []term
	counts []uint8 // zero in a free slot
}

func (f *frequencies) slot(t term) int {
	mask := len(f.terms) - 1
	i := int(t^t>>16) & mask
	for f.counts[i] != 0 && f.terms[i] != t {
		i = (i + 1) & mask
	}
	return i
}

func (f *frequencies) of(t term) uint8 { return f.counts[f.slot(t)] }

func (f *frequencies) add(b bag) {
	for _, e := range b.entries {
		if i := f.slot(e.term); f.counts[i] < math.MaxUint8 {
			f.terms[i] = e.term
			f.counts[i]++
		}
	}
}

// A frequencyCache holds an outline's frequencies until the next garbage collection. They are
// far larger than the outline, and are needed only while its commit is being compared.
type frequencyCache struct {
	mutex       sync.Mutex
	prose, code weak.Pointer[frequencies]
}

// frequenciesAmong counts the terms of a file's code, or else of its prose.
func (o *outline) frequenciesAmong(kind Kind) *frequencies {
	cache := &o.frequencies
	cache.mutex.Lock()
	defer cache.mutex.Unlock()
	cached := &cache.code
	if kind != Code {
		cached, kind = &cache.prose, Prose
	}
	f := cached.Value()
	if f == nil {
		f = countTerms(o.blocks, kind)
		*cached = weak.Make(f)
	}
	return f
}

func countTerms(blocks []block, kind Kind) *frequencies {
	most := 0
	for _, b := range blocks {
		if b.kind == kind {
			most += len(b.words().stems.entries) + len(b.words().bigrams.entries)
		}
	}
	slots := 1 << bits.Len(uint(most+most/4))
	f := &frequencies{make([]term, slots), make([]uint8, slots)}
	for _, b := range blocks {
		if b.kind == kind {
			f.add(b.words().stems)
			f.add(b.words().bigrams)
		}
	}
	return f
}
