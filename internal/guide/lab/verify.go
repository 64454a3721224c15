package lab

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"letopis/internal/guide/lesson"
)

// Verify plays the lesson. No check may pass after the preparation alone; each
// must fail, saying why, just before its step's solution, and pass after it.
// The preparation's progress goes to progress, and a line a step to results.
func (l *Lab) Verify(ctx context.Context, results, progress io.Writer) error {
	if err := l.prepare(ctx, l.announce(progress)); err != nil {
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
		fmt.Fprintf(results, "ok  %d/%d %s: passes after its solution; before it: %s\n", i+1, len(steps), step, found)
	}
	return nil
}

// announce prints the lines that are in the lab's language.
func (l *Lab) announce(w io.Writer) func(Line) {
	return func(line Line) {
		if line.Lang == l.options.Lang {
			fmt.Fprintln(w, "  "+line.Text)
		}
	}
}

func (l *Lab) expectUndone(ctx context.Context, step, when string) (string, error) {
	done, output, err := l.check(ctx, step)
	script, found := lesson.Check(step), output.In(l.options.Lang)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil:
		return "", l.failure(script, "the check is broken: "+err.Error(), output, "a check exits with 0 when its step is done, and with 1 when it is not")
	case done:
		return "", l.failure(script, "the check passes "+when, output, "make it look for something that only this step leaves behind")
	case found == "":
		return "", l.failure(script, "the check fails without saying what it found", nil, `end it with: fail "ru: …" "en: …"`)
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
