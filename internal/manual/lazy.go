package manual

import "sync"

// A lazy is a value that is made when it is first asked for. Unlike sync.OnceValues it keeps
// no failure, so a preview recovers once the archive is mended. It is safe for concurrent use.
type lazy[T any] struct {
	mutex sync.Mutex
	made  bool
	value T
}

func (l *lazy[T]) get(create func() (T, error)) (value T, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.made {
		l.value, err = create()
		l.made = err == nil
	}
	return l.value, err
}
