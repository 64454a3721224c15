package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"

	"letopis/internal/diag"
)

// A statusLine shows on a terminal what long work is doing, on one line that
// rewrites itself. Into a pipe or a log it writes only notices.
type statusLine struct {
	mu    sync.Mutex
	w     io.Writer
	width int // zero when w is no terminal
	shown int
}

func newStatusLine(w io.Writer) *statusLine {
	s := &statusLine{w: w}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		const narrowest = 40 // for a terminal that will not tell its width
		width, _, _ := term.GetSize(int(file.Fd()))
		s.width = max(width, narrowest) - 1
	}
	return s
}

// show replaces the line. It pads with spaces, since not every Windows console
// knows the escape that erases.
func (s *statusLine) show(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	line := []rune(diag.Printable(strings.Join(strings.Fields(text), " ")))
	if line = line[:min(len(line), s.width)]; len(line)+s.shown > 0 {
		fmt.Fprintf(s.w, "\r%-*s\r%s", s.shown, "", string(line))
	}
	s.shown = len(line)
}

func (s *statusLine) clear() { s.show("") }

// notice prints a line that stays.
func (s *statusLine) notice(text string) {
	s.clear()
	fmt.Fprintln(s.w, diag.Printable(text))
}
