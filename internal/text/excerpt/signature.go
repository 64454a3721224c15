package excerpt

import "hash/maphash"

// signatureBits is large enough that a comment of 200 words sets only a fifth of them.
const signatureBits = 2048

// A signature is a Bloom filter of a text's keys and of its pairs of
// neighbouring keys. It rules out almost every comment in a few instructions.
type signature [signatureBits / 64]uint64

// The seed differs from run to run. That changes only which texts are ruled out
// early, never what is found.
var signatureSeed = maphash.MakeSeed()

// keyBits returns a key's hash and its two bits: one for the key alone, and one
// for the pair that it makes with the key before it, whose hash is previous.
func keyBits(previous uint64, key string) (hash uint64, alone, paired uint16) {
	hash = maphash.String(signatureSeed, key)
	return hash, uint16(hash % signatureBits), uint16((previous>>16 ^ hash>>32) % signatureBits)
}

func (s *signature) add(previous uint64, key string) uint64 {
	hash, alone, paired := keyBits(previous, key)
	s[alone/64] |= 1 << (alone % 64)
	s[paired/64] |= 1 << (paired % 64)
	return hash
}

// bitsOf returns the bits that any text with this run of keys has.
func bitsOf(keys []string) []uint16 {
	var bits []uint16
	var previous uint64
	for i, key := range keys {
		hash, alone, paired := keyBits(previous, key)
		if bits, previous = append(bits, alone), hash; i > 0 {
			bits = append(bits, paired)
		}
	}
	return bits
}

func (s *signature) covers(bits []uint16) bool {
	for _, bit := range bits {
		if s[bit/64]&(1<<(bit%64)) == 0 {
			return false
		}
	}
	return true
}
