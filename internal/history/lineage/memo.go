package lineage

import "sync"

// A memo works out the value for each key once, however many goroutines ask for it.
// Its zero value is ready.
type memo[K comparable, V any] struct {
	mutex   sync.Mutex
	entries map[K]*lazy[V]
}

func (m *memo[K, V]) get(key K, compute func() V) V {
	m.mutex.Lock()
	entry := m.entries[key]
	if entry == nil {
		if m.entries == nil {
			m.entries = map[K]*lazy[V]{}
		}
		entry = new(lazy[V])
		m.entries[key] = entry
	}
	m.mutex.Unlock()
	return entry.get(compute)
}

// has reports whether the value for a key is known, or is being worked out.
func (m *memo[K, V]) has(key K) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.entries[key] != nil
}

// A lazy is one value that is worked out when it is first asked for.
type lazy[V any] struct {
	once  sync.Once
	value V
}

func (l *lazy[V]) get(compute func() V) V {
	l.once.Do(func() { l.value = compute() })
	return l.value
}
