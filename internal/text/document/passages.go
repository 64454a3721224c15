package document

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
)

// A PassageCache reads many versions of files, and parses each distinct passage once.
// The versions of a manual share nearly all their text, so that is several times quicker
// than Format.Parse, and it gives the same blocks. Any number of goroutines may use it.
//
// A passage ends at an empty line before one that is not indented, provided that nothing is
// open there, such as a fence or a table. The format's own parser is asked whether anything
// is: it must read a probe after the passage as it would read it alone.
type PassageCache[T any] struct {
	// Convert makes what is kept of a block, whose lines it must not look at.
	Convert func(Block) T

	mutex    sync.RWMutex
	passages map[passageKey]*parsedPassage[T]
}

// A Placed is what is kept of a block, with the lines on which the block stands.
type Placed[T any] struct {
	Value               T
	FirstLine, LastLine int32
}

// A passageKey stands for a passage in its setting. The hash is long enough never to collide.
type passageKey struct {
	format *Format
	hash   [2]uint64
	labels string
	last   bool
}

var passageSeeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

type parsedPassage[T any] struct {
	blocks  []Placed[T] // with lines that count from the passage's first
	lines   int32
	open    bool
	defines []string
	cost    int
}

// probe reads as two paragraphs in every format, unless something before it is still open.
const probe = "a\n\nb\n"

// Read is Format.Parse for a caller that wants only the blocks.
func (c *PassageCache[T]) Read(f *Format, content []byte) []Placed[T] {
	if f.passages != nil {
		source := f.passages.prepare(content)
		blocks, labels, ok := c.readPassages(f, source, "")
		// A link or a footnote may be defined anywhere in the file, so that takes a second reading.
		if ok && labels != "" {
			blocks, _, ok = c.readPassages(f, source, labels)
		}
		if ok {
			return blocks
		}
	}
	var out builder
	f.read(&out, content)
	return c.convert(out.blocks)
}

// readPassages returns a file's blocks, and the labels that it defines, one to a line. It gives
// up on a file whose passages are costly, since only as a whole is that within one budget.
func (c *PassageCache[T]) readPassages(f *Format, source []byte, labels string) (_ []Placed[T], defined string, ok bool) {
	var defines []string
	blocks := make([]Placed[T], 0, bytes.Count(source, emptyLine)+1)
	for line, cost := int32(0), 0; len(source) > 0; {
		end := passageEnd(source, 0)
		p := c.parse(f, source[:end], labels, end == len(source))
		// An open passage is doubled, so that a long one is not parsed over and over.
		for ; p.open && cost+p.cost <= maxPassageCost; p = c.parse(f, source[:end], labels, end == len(source)) {
			end, cost = passageEnd(source, min(2*end, len(source))-len(emptyLine)), cost+p.cost
		}
		if cost += p.cost; cost > maxPassageCost {
			return nil, "", false
		}
		for _, b := range p.blocks {
			blocks = append(blocks, Placed[T]{b.Value, line + b.FirstLine, line + b.LastLine})
		}
		source, line, defines = source[end:], line+p.lines, append(defines, p.defines...)
	}
	slices.Sort(defines)
	return blocks, strings.Join(slices.Compact(defines), "\n"), true
}

// maxPassageCost is what all the passages of a file may take from their budgets, in steps.
const maxPassageCost = baseSteps / 2

var emptyLine = []byte("\n\n")

// passageEnd returns the first place after from where a passage may end.
func passageEnd(source []byte, from int) int {
	for {
		i := bytes.Index(source[from:], emptyLine)
		if i < 0 {
			return len(source)
		}
		if from += i + 1; from+1 < len(source) && source[from+1] > ' ' {
			return from + 1
		}
	}
}

func (c *PassageCache[T]) parse(f *Format, source []byte, labels string, last bool) *parsedPassage[T] {
	if labels != "" && !bytes.Contains(source, []byte("[")) {
		labels = ""
	}
	hash := [2]uint64{maphash.Bytes(passageSeeds[0], source), maphash.Bytes(passageSeeds[1], source)}
	key := passageKey{f, hash, labels, last}
	c.mutex.RLock()
	parsed := c.passages[key]
	c.mutex.RUnlock()
	if parsed != nil {
		return parsed
	}
	parsed = c.parseAnew(f, source, labels, last)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.passages == nil {
		c.passages = map[passageKey]*parsedPassage[T]{}
	}
	c.passages[key] = parsed
	return parsed
}

func (c *PassageCache[T]) parseAnew(f *Format, source []byte, labels string, last bool) *parsedPassage[T] {
	lines := bytes.Count(source, []byte("\n"))
	if !last {
		source = append(slices.Clip(source), probe...)
	}
	var out builder
	p := passage{source: source, labels: labels, budget: newBudget(source)}
	f.passages.read(&out, &p)
	parsed := &parsedPassage[T]{lines: int32(lines), defines: p.defines, cost: p.cost()}
	if !last {
		if parsed.open = p.open || !endsWithProbe(out.blocks, lines); parsed.open {
			return parsed
		}
		out.blocks = out.blocks[:len(out.blocks)-2]
	}
	parsed.blocks = c.convert(out.blocks)
	return parsed
}

// endsWithProbe reports whether the last blocks are the probe's, after a passage of so many lines.
func endsWithProbe(blocks []Block, lines int) bool {
	is := func(b Block, text string, line int) bool {
		return b.Kind == Text && b.Text == text && b.FirstLine == line
	}
	n := len(blocks)
	return n >= 2 && is(blocks[n-2], "a", lines+1) && is(blocks[n-1], "b", lines+3)
}

func (c *PassageCache[T]) convert(blocks []Block) []Placed[T] {
	placed := make([]Placed[T], len(blocks))
	for i, b := range blocks {
		placed[i] = Placed[T]{c.Convert(b), int32(b.FirstLine), int32(b.LastLine)}
	}
	return placed
}
