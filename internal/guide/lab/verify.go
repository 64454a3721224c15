package lab

import (
	"cmp"
	"context"

	"letopis/internal/guide/lesson"
)

// Passed is a step that Verify has found sound.
type Passed struct {
	Step string
	// Number counts from 1, and Of is how many steps there are.
	Number, Of int
	// Before is what the step's check said before the solution ran.
	Before string
}

// Verify plays the lesson. No check may pass after the preparation alone; each
// must fail, saying why, just before its step's solution, and pass after it.
func (l *Lab) Verify(ctx context.Context, passed func(Passed)) error {
	if err := l.prepare(ctx, l.announce); err != nil {
		return err
	}
	steps := l.options.Steps
	for _, step := range steps {
		if _, err := l.expectUndone(ctx, step, "before the reader has done anything"); err != nil {
			return err
		}
	}
	for i, step := range steps {
		found, err := l.expectUndone(ctx, step, "before its step's solution")
		if err != nil {
			return err
		}
		if err := l.solve(ctx, step); err != nil {
			return cmp.Or(ctx.Err(), err)
		}
		passed(Passed{Step: step, Number: i + 1, Of: len(steps), Before: found})
	}
	return nil
}

// announce passes on a line of the preparation if it is in the lab's language.
func (l *Lab) announce(line Line) {
	if l.options.Preparing != nil && line.Lang == l.options.Lang {
		l.options.Preparing(line.Text)
	}
}

func (l *Lab) expectUndone(ctx context.Context, step, when string) (string, error) {
	done, output, err := l.check(ctx, step)
	script, found := lesson.Check(step), output.In(l.options.Lang)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil:
		return "", l.failure(script, "the check is broken: "+err.Error(), output,
			"a check exits with 0 when its step is done, and with 1 when it is not")
	case done:
		return "", l.failure(script, "the check passes "+when, output,
			"make it look for something that only this step leaves behind")
	case found == "":
		return "", l.failure(script, "the check fails without saying what it found", nil,
			`end it with: fail "ru: …" "en: …"`)
	}
	return found, nil
}

func (l *Lab) solve(ctx context.Context, step string) error {
	if output, err := l.run(ctx, lesson.Solution(step), workTimeout, nil); err != nil {
		return l.failure(lesson.Solution(step), "the solution failed: "+err.Error(), output,
			"a script stops at the first command that fails; follow one that is meant to with || test $? = STATUS")
	}
	if done, output, _ := l.check(ctx, step); !done {
		return l.failure(lesson.Check(step), "the check still fails after its step's solution", output,
			"mend the check or "+lesson.Solution(step)+"; --verbose shows what both print")
	}
	return nil
}
