package diag

import (
	"fmt"
	"slices"
	"strings"
)

// listedPlaces is how many more places a group names, so that it fits a screen
// together with a few others.
const listedPlaces = 10

// WarnInGroup adds a warning that Grouped reports together with the others of its group.
func (l *List) WarnInGroup(group string, pos Pos, message, hint string) {
	*l = append(*l, Problem{Pos: pos, Severity: Warning, Message: message, Hint: hint, Group: group})
}

// group returns what a problem shares with the others of its group. It is empty for a problem that is
// reported by itself, as an error is.
func (p Problem) group() string {
	if p.Group == "" && p.Severity == Warning {
		return p.Message + "\n" + p.Hint
	}
	return p.Group
}

// Grouped returns the list as a person should read it. Warnings that say the same,
// or that have the same Group, become the first of them, whose message goes on to
// name the other places. That matters for pages from another generator, which may cause
// the same warning hundreds of times.
func (l List) Grouped() List {
	var grouped List
	first, others := map[string]int{}, map[int]List{}
	for _, p := range l {
		if i, seen := first[p.group()]; seen && p.group() != "" {
			others[i] = append(others[i], p)
			continue
		}
		first[p.group()], grouped = len(grouped), append(grouped, p)
	}
	for i, rest := range others {
		grouped[i].Message += describeOthers(grouped[i], rest)
	}
	return grouped
}

func describeOthers(first Problem, others List) string {
	listed := others
	if len(others) > listedPlaces {
		listed = sample(first, others)
	}
	var b strings.Builder
	for _, p := range listed {
		b.WriteString("\nalso " + p.String())
		if p.Message != first.Message {
			b.WriteString(": " + p.Message)
		}
	}
	if more := len(others) - len(listed); more > 0 {
		fmt.Fprintf(&b, "\n…and %d more, which \"letopis check --json\" lists", more)
	}
	return b.String()
}

// sample picks from a large group: first a place for each other wording, and then
// one in each other file.
func sample(first Problem, others List) List {
	picked := List{first}
	for _, repeats := range []func(a, b Problem) bool{
		func(a, b Problem) bool { return a.Message == b.Message },
		func(a, b Problem) bool { return a.File == b.File },
	} {
		for _, p := range others {
			isRepeat := slices.ContainsFunc(picked, func(q Problem) bool { return repeats(p, q) })
			if len(picked) <= listedPlaces && !isRepeat {
				picked = append(picked, p)
			}
		}
	}
	return picked[1:].Sorted()
}
