package cite

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
)

// A commit has two times. It is written, perhaps on a branch, and later it lands
// on the default branch. What the documentation said at a moment is what had landed,
// and this file goes by that. An archive of format 1 has no landings, so there each
// commit counts from the start of the day on which it was written.

// Since is the moment from which readers had the step's change.
func (s *Step) Since() time.Time {
	if s.Landed.IsZero() {
		return s.Day
	}
	return s.Landed.UTC()
}

// TwoDays reports whether the commit was written on one day and landed on another.
func (s *Step) TwoDays() bool { return !s.LandedDay().Equal(s.Day) }

// ByWriting reports whether the archive lacks the paragraph's landings. A commit that
// a force-push took away does not count, since no fetch can tell its landing any more.
func (p *Paragraph) ByWriting() bool {
	return slices.ContainsFunc(p.Steps, func(s *Step) bool {
		return s.Landed.IsZero() && s.Dropped.IsZero() && !s.Restored
	})
}

// A Period is a time during which the documentation had one wording.
type Period struct {
	Wording *Wording
	// Step brought the wording, or brought it back after a removal.
	Step *Step
	// Until is when the next change landed, or zero if none has.
	Until time.Time
}

// changes returns the steps that change what the paragraph says, which a move does not.
func (p *Paragraph) changes() []*Step {
	var changes []*Step
	for i, step := range p.Steps {
		if step.Change == archive.Removed || step.Wording.Step == step || p.Steps[i-1].Change == archive.Removed {
			changes = append(changes, step)
		}
	}
	return changes
}

// Periods returns the times of the wordings that were ever in force, in order and
// without overlaps. A wording ends when any change that descends from it lands.
func (p *Paragraph) Periods() []Period {
	var periods []Period
	var until time.Time
	for _, step := range slices.Backward(p.changes()) {
		if !until.IsZero() && !step.Since().Before(until) {
			continue
		}
		if step.Change != archive.Removed {
			periods = append(periods, Period{step.Wording, step, until})
		}
		until = step.Since()
	}
	slices.Reverse(periods)
	return periods
}

// WordingAt returns what the documentation said at a moment. It is nil if the paragraph
// was not there, or if the moment is later than the day of the paragraph's last check.
func (p *Paragraph) WordingAt(moment time.Time) *Wording {
	if !p.Checked.IsZero() && archive.DayOf(moment.UTC()).After(p.Checked) {
		return nil
	}
	for _, period := range p.Periods() {
		if !moment.Before(period.Step.Since()) && (period.Until.IsZero() || moment.Before(period.Until)) {
			return period.Wording
		}
	}
	return nil
}

func (p *Paragraph) markNeverInForce() {
	changes := p.changes()
	for i, step := range changes[:max(0, len(changes)-1)] {
		if step.Wording.Step == step && !step.Landed.IsZero() && step.Landed.Equal(changes[i+1].Landed) {
			step.Wording.NeverInForce = true
		}
	}
	// A wording that was removed at once may have come back later.
	for _, period := range p.Periods() {
		period.Wording.NeverInForce = false
	}
}
