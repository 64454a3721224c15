package explainer

import (
	"slices"

	"letopis/internal/page"
)

// A Ladder is the sources of one value.
type Ladder struct {
	Directive *page.Directive
	// Name is what the sources set, and Command what the reader would run.
	Name, Command string
	// Rungs are weakest first.
	Rungs []*Rung
}

// A Rung is one step of the player.
type Rung struct {
	// Number counts from 1.
	Number  int
	Heading *page.Heading
	// Body is what follows the heading, with the sources' code.
	Body    page.Body
	Sources []*Source
	// Swappable says that the order of its sources is the reader's choice.
	Swappable bool

	ladder *Ladder
}

// A Source is a code block that sets the value.
type Source struct {
	Code         *page.Code
	Label, Value string
	// Flag is what it adds to the ladder's command, or "".
	Flag string
}

// An Outcome says which of some sources wins, and which it overrides.
type Outcome struct {
	// Winner is nil when there are no sources.
	Winner *Source
	// Name is the ladder's.
	Name string
	// Overridden are the others, strongest first.
	Overridden []*Source
	// Command is the ladder's command and then each flag in force; it is
	// empty if the ladder has none.
	Command []string
}

// Resolve gives the outcome of the sources in force, which are weakest first.
// sandbox.js does the same in the browser.
func (l *Ladder) Resolve(sources []*Source) Outcome {
	outcome := Outcome{Name: l.Name}
	if l.Command != "" {
		outcome.Command = []string{l.Command}
	}
	for _, source := range sources {
		if outcome.Winner != nil {
			outcome.Overridden = slices.Insert(outcome.Overridden, 0, outcome.Winner)
		}
		outcome.Winner = source
		if source.Flag != "" {
			outcome.Command = append(outcome.Command, source.Flag)
		}
	}
	return outcome
}

// Sources returns every source, weakest first.
func (l *Ladder) Sources() []*Source { return sourcesOf(l.Rungs) }

// Outcome is the result with every source in force.
func (l *Ladder) Outcome() Outcome { return l.Resolve(l.Sources()) }

// InForce returns the sources of this rung and those below, weakest first.
func (r *Rung) InForce() []*Source { return sourcesOf(r.ladder.Rungs[:r.Number]) }

// Outcome is what the player shows on this rung.
func (r *Rung) Outcome() Outcome { return r.ladder.Resolve(r.InForce()) }

func sourcesOf(rungs []*Rung) []*Source {
	var sources []*Source
	for _, rung := range rungs {
		sources = append(sources, rung.Sources...)
	}
	return sources
}
