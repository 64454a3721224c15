package worddiff

import (
	"slices"

	"letopis/internal/text/word"
)

// A sharedPhrase is a run of tokens that two texts have in common.
type sharedPhrase struct{ old, now, length int }

// A phraseMatcher aligns two texts by Ratcliff and Obershelp's method: the
// longest shared phrase first, then the same on each side of it. A shortest
// edit script would rather break a phrase to keep two more articles.
type phraseMatcher struct {
	old, now []string
	places   map[string][]int // where each word stands in now
	steps    int
	shared   []sharedPhrase
}

func newPhraseMatcher(old, now []string) *phraseMatcher {
	m := &phraseMatcher{old: old, now: now, places: map[string][]int{}}
	for j, token := range now {
		if word.In(token) {
			m.places[token] = append(m.places[token], j)
		}
	}
	return m
}

// match appends the phrases shared by old[i:iEnd] and now[j:jEnd], in order.
func (m *phraseMatcher) match(i, iEnd, j, jEnd int) {
	head := 0
	for i+head < iEnd && j+head < jEnd && m.old[i+head] == m.now[j+head] {
		head++
	}
	m.keep(sharedPhrase{i, j, head})
	i, j = i+head, j+head
	tail := 0
	for i < iEnd-tail && j < jEnd-tail && m.old[iEnd-tail-1] == m.now[jEnd-tail-1] {
		tail++
	}
	iEnd, jEnd = iEnd-tail, jEnd-tail
	if p := m.longest(i, iEnd, j, jEnd); p.length > 0 {
		m.match(i, p.old, j, p.now)
		m.keep(p)
		m.match(p.old+p.length, iEnd, p.now+p.length, jEnd)
	}
	m.keep(sharedPhrase{iEnd, jEnd, tail})
}

func (m *phraseMatcher) keep(p sharedPhrase) {
	if p.length > 0 {
		m.shared = append(m.shared, p)
	}
}

// longest finds the longest shared phrase that has a word in it.
func (m *phraseMatcher) longest(iStart, iEnd, jStart, jEnd int) sharedPhrase {
	var best sharedPhrase
	bestBytes := 0
	reached := map[int]int{} // by diagonal, how far into old a phrase was followed
	for i := iStart; i < iEnd && m.steps < diffSteps; i++ {
		m.steps++
		places := m.places[m.old[i]]
		first, _ := slices.BinarySearch(places, jStart)
		for _, j := range places[first:] {
			if j >= jEnd || m.steps >= diffSteps {
				break
			}
			m.steps++
			if reached[i-j] > i {
				continue
			}
			p, size := sharedPhrase{i, j, 0}, 0
			for p.old > iStart && p.now > jStart && m.old[p.old-1] == m.now[p.now-1] {
				p.old, p.now = p.old-1, p.now-1
			}
			for p.old+p.length < iEnd && p.now+p.length < jEnd && m.old[p.old+p.length] == m.now[p.now+p.length] {
				size += len(m.old[p.old+p.length])
				p.length++
			}
			m.steps += p.length
			reached[i-j] = p.old + p.length
			if size > bestBytes {
				best, bestBytes = p, size
			}
		}
	}
	return best
}
