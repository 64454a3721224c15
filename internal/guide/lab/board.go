package lab

import (
	"maps"
	"slices"
	"sync"
)

// Status is what the page is told about the lab.
type Status struct {
	// Preparation holds what the preparation has said so far.
	Preparation Output `json:"preparation"`
	Ready       bool   `json:"ready"`
	// Terminal says whether the page has one; otherwise the shell is in the reader's own.
	Terminal bool                  `json:"terminal"`
	Steps    map[string]StepStatus `json:"steps"`
}

// StepStatus is the latest result of a step's check.
type StepStatus struct {
	Done     bool `json:"done"`
	Checking bool `json:"checking"`
	// Broken says that the check itself went wrong.
	Broken bool   `json:"broken"`
	Found  Output `json:"found"`
}

// A board holds the Status, for the checks to write and the server to read.
type board struct {
	mu     sync.Mutex
	status Status
}

func (b *board) change(edit func(*Status)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	edit(&b.status)
}

func (b *board) read() Status {
	b.mu.Lock()
	defer b.mu.Unlock()
	status := b.status
	status.Preparation, status.Steps = slices.Clone(status.Preparation), maps.Clone(status.Steps)
	return status
}
