package site

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/sourcegraph/conc/iter"

	"letopis/internal/diag"
)

// ReadFile renders one file of the output, such as "ru/articles/x/index.html".
// It returns fs.ErrNotExist for a file that the site does not have.
func (s *Site) ReadFile(name string) ([]byte, error) {
	if f := s.files[name]; f != nil {
		if f.render == nil {
			content, err := s.OpenCopy(name)
			if err != nil {
				return nil, err
			}
			defer content.Close()
			return io.ReadAll(content)
		}
		var out bytes.Buffer
		if err := f.render(&out); err != nil {
			return nil, s.renderProblem(f, err)
		}
		return out.Bytes(), nil
	}
	for _, g := range s.groups {
		if rest, inside := strings.CutPrefix(name, g.folder); inside {
			made, err := g.kept()
			if data, ok := made[rest]; ok || err != nil {
				return data, err
			}
		}
	}
	return nil, fs.ErrNotExist
}

// Render makes every file of the output and gives it to keep, which is called
// from several goroutines and must not hold on to content.
func (s *Site) Render(keep func(name string, content io.ReadSeeker) error) diag.List {
	files := slices.SortedFunc(maps.Values(s.files), func(a, b *file) int { return strings.Compare(a.path, b.path) })
	failures := make([]error, len(s.groups)+len(files))
	buffers := sync.Pool{}
	// Groups go first: each is one long piece of work.
	iter.ForEachIdx(failures, func(i int, failure *error) {
		if i < len(s.groups) {
			*failure = s.groups[i].render(keep)
			return
		}
		f := files[i-len(s.groups)]
		if f.render == nil {
			*failure = s.handOver(f, keep)
			return
		}
		out, reused := buffers.Get().(*bytes.Buffer)
		if !reused {
			out = new(bytes.Buffer)
		}
		defer buffers.Put(out)
		out.Reset()
		if err := f.render(out); err != nil {
			*failure = s.renderProblem(f, err)
			return
		}
		*failure = keep(f.path, bytes.NewReader(out.Bytes()))
	})
	return asProblems(failures)
}

func (g group) render(keep func(string, io.ReadSeeker) error) error {
	made, err := g.build()
	if err != nil {
		return err
	}
	for name, data := range made {
		if err := keep(g.folder+name, bytes.NewReader(data)); err != nil {
			return err
		}
	}
	return nil
}
