package gitrepo

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// fetchBatch is how many blobs one request asks for: enough to make round
// trips negligible, few enough that an interrupted run keeps most of its work.
const fetchBatch = 5000

// A download of slowFetch blobs or more takes long enough to need a report of its progress.
const slowFetch = 100

// A read of bulkRead objects or more starts a git process of its own, with buffered output.
// The long-running process has to flush after every object, which is slower.
const bulkRead = 500

// Partial reports whether blobs may have to be downloaded.
func (r *Repo) Partial() bool { return r.promisor != "" }

// Prefetch downloads those of the blobs that a partial clone lacks. Left to
// itself, git would make a round trip for each.
func (r *Repo) Prefetch(blobs []string) error {
	missing, err := r.Missing(blobs)
	if err != nil {
		return err
	}
	done := 0
	for batch := range slices.Chunk(missing, fetchBatch) {
		if done += len(batch); r.Progress != nil && len(missing) >= slowFetch {
			r.Progress(fmt.Sprintf("downloading file versions: %d of %d", done, len(missing)))
		}
		git := r.git.online()
		git.config = []string{"fetch.negotiationAlgorithm=noop"}
		if _, err := git.run(batch, "fetch", "--quiet", "--no-tags", "--no-write-fetch-head",
			"--filter=blob:none", "--stdin", "--", r.promisor); err != nil {
			return err
		}
		for _, blob := range batch {
			r.present[blob] = true
		}
	}
	return nil
}

// Missing returns those of the blobs that would have to be downloaded, each once.
func (r *Repo) Missing(blobs []string) ([]string, error) {
	if !r.Partial() {
		return nil, nil
	}
	here := func(blob string) bool { return blob == "" || r.present[blob] }
	unknown := slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(slices.Clone(blobs), here))))
	if len(unknown) == 0 {
		return nil, nil
	}
	// Unlike cat-file, rev-list can be told not to download what it looks for.
	out, err := r.git.run(unknown, "rev-list", "--objects", "--no-walk",
		"--ignore-missing", "--missing=allow-any", "--stdin")
	if err != nil {
		return nil, err
	}
	for blob := range strings.FieldsSeq(out) {
		r.present[blob] = true
	}
	return slices.DeleteFunc(unknown, here), nil
}

// Blobs calls visit with the index and content of each blob, in order, after
// downloading those that are missing. A blob of more than limit bytes is given
// as nil. The content is valid only during the call, which must not use r.
func (r *Repo) Blobs(blobs []string, limit int, visit func(i int, content []byte)) error {
	if err := r.Prefetch(blobs); err != nil {
		return err
	}
	return r.read(blobs, limit, visit)
}

func (r *Repo) read(ids []string, limit int, visit func(int, []byte)) error {
	if len(ids) == 0 {
		return nil
	}
	if len(ids) >= bulkRead {
		p, err := r.git.start("cat-file", "--batch", "--buffer")
		if err != nil {
			return err
		}
		defer p.stop()
		go func() {
			p.ask(ids)
			_ = p.in.Close() // makes git send the last of its buffer
		}()
		return p.readObjects(ids, limit, visit)
	}
	if r.objects == nil {
		p, err := r.git.start("cat-file", "--batch")
		if err != nil {
			return err
		}
		r.objects = p
	}
	go r.objects.ask(ids)
	err := r.objects.readObjects(ids, limit, visit)
	if err != nil {
		r.Close()
	}
	return err
}

// ask writes the ids to git. It must run at the same time as readObjects, or both pipes
// could fill up. If the write fails, git has ended, and readObjects reports why.
func (p *process) ask(ids []string) { _, _ = io.WriteString(p.in, strings.Join(ids, "\n")+"\n") }

func (p *process) readObjects(ids []string, limit int, visit func(int, []byte)) error {
	var content []byte
	for i, id := range ids {
		header, err := p.out.ReadString('\n')
		size := 0
		if err == nil {
			size, err = strconv.Atoi(strings.TrimSpace(header[strings.LastIndexByte(header, ' ')+1:]))
		}
		tooLarge := size > limit
		if err == nil && tooLarge {
			_, err = p.out.Discard(size)
			size = 0
		}
		if err == nil {
			content = slices.Grow(content[:0], size+1)[:size+1]
			_, err = io.ReadFull(p.out, content)
		}
		if err != nil {
			p.stop()
			return p.git.explain(p.name, fmt.Errorf("cannot read object %s", id), p.stderr.String())
		}
		if tooLarge {
			visit(i, nil)
		} else {
			visit(i, content[:size])
		}
	}
	return nil
}

// maxCommitSize is far above any commit's size; it only bounds memory.
const maxCommitSize = 256 << 20

// Parents returns a commit's parents, the first parent first.
func (r *Repo) Parents(commit string) ([]string, error) {
	var parents []string
	err := r.read([]string{commit}, maxCommitSize, func(_ int, content []byte) {
		header, _, _ := strings.Cut(string(content), "\n\n")
		for line := range strings.SplitSeq(header, "\n") {
			if parent, ok := strings.CutPrefix(line, "parent "); ok {
				parents = append(parents, parent)
			}
		}
	})
	return parents, err
}

// Files returns the blob of each regular file at a commit, by path. If paths are
// given, it lists only those files and folders.
func (r *Repo) Files(commit string, paths ...string) (map[string]string, error) {
	args := append([]string{"ls-tree", "-r", "-z", "--full-tree", commit, "--"}, literals(paths)...)
	out, err := r.git.run(nil, args...)
	files := map[string]string{}
	for entry := range strings.SplitSeq(out, "\x00") {
		meta, path, _ := strings.Cut(entry, "\t")
		if f := strings.Fields(meta); len(f) == 3 && regular(f[0]) {
			files[path] = f[2]
		}
	}
	return files, err
}

// regular reports whether a mode is that of a regular file, not a symbolic link or a submodule.
func regular(mode string) bool { return strings.HasPrefix(mode, "100") }

// Literal returns the pathspec that matches exactly path, with no character read as a wildcard.
func Literal(path string) string { return ":(top,literal)" + path }

func literals(paths []string) []string {
	specs := make([]string, len(paths))
	for i, path := range paths {
		specs[i] = Literal(path)
	}
	return specs
}
