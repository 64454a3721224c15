package main

import (
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/cheggaaa/pb/v3"
	"golang.org/x/term"

	"letopis/internal/diag"
)

const (
	// statusTemplate has only words. A bar can also show {{counters .}} and {{bar .}}.
	statusTemplate pb.ProgressBarTemplate = `{{string . "doing"}}`
	// narrowest is the width of a terminal that will not tell its own.
	narrowest = 40
)

// A statusLine shows on a terminal what long work is doing, on one line that
// rewrites itself. Into a pipe or a log it writes only notices.
type statusLine struct {
	mu    sync.Mutex
	w     io.Writer
	width int             // zero when w is no terminal
	bar   *pb.ProgressBar // nil while nothing is shown
}

func newStatusLine(w io.Writer) *statusLine {
	s := &statusLine{w: w}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		width, _, _ := term.GetSize(int(file.Fd()))
		s.width = max(width, narrowest) - 1 // some terminals wrap at the last column
	}
	return s
}

// show replaces the line.
func (s *statusLine) show(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.width == 0 {
		return
	}
	if s.bar == nil {
		// A static bar is drawn only by Write, so it never draws over a notice.
		s.bar = statusTemplate.New(0).SetWriter(s.w).SetWidth(s.width).Set(pb.Static, true).Set(pb.CleanOnFinish, true)
	}
	s.bar.Set("doing", pb.StripString(diag.OneLine(text), s.width)).Write()
}

// clear erases the line, and leaves the cursor at its start.
func (s *statusLine) clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.bar != nil {
		s.bar.Finish().Write()
		s.bar = nil
	}
}

// notice prints a line that stays.
func (s *statusLine) notice(text string) {
	s.clear()
	fmt.Fprintln(s.w, diag.Printable(text))
}
