package lineage

import (
	"strings"
	"sync"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/russian"
)

// russianStem takes the ending off a folded word. Cutting it to stemLength does
// not do that for a short one, such as "ключ" and "ключей".
func russianStem(folded string) string {
	if stem, known := russianStems.Load(folded); known {
		return stem.(string)
	}
	env := snowballstem.NewEnv(folded)
	russian.Stem(env)
	russianStems.Store(folded, env.Current())
	return env.Current()
}

// russianStems remembers each word's stem. The stemmer is slow, and the versions of
// a manual repeat the same few thousand words.
var russianStems sync.Map

// minRussianStem is the length, in letters, of the shortest stem that says something.
const minRussianStem = 3

// russianFillers holds the stems of the conjunctions, prepositions, pronouns and
// modal words that say nothing although they are not short.
var russianFillers = func() map[string]bool {
	stems := map[string]bool{}
	for filler := range strings.FieldsSeq(`если чтобы что как это этот для или при его она так также тоже уже еще все
		ваш вам вас свой когда только который может можно нужно будет был`) {
		stems[russianStem(filler)] = true
	}
	return stems
}()
