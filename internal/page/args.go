package page

import (
	"fmt"
	"slices"

	"letopis/internal/diag"
)

// An Arg is key=value, or a bare value with an empty Key. Quotation marks are
// already taken off.
type Arg struct {
	Pos        diag.Pos
	Key, Value string
}

// Args are the arguments of a directive or a code block, in the writer's order.
type Args []Arg

// Get returns the first argument with the given key.
func (args Args) Get(key string) (Arg, bool) {
	i := slices.IndexFunc(args, func(a Arg) bool { return a.Key == key })
	if i < 0 {
		return Arg{}, false
	}
	return args[i], true
}

// Value returns the value of the first argument with the given key, or "".
func (args Args) Value(key string) string {
	arg, _ := args.Get(key)
	return arg.Value
}

// All returns every argument with the given key; "" gives the bare ones.
func (args Args) All(key string) Args {
	var found Args
	for _, a := range args {
		if a.Key == key {
			found = append(found, a)
		}
	}
	return found
}

// Allow reports each key=value argument whose key is not among the given ones.
func (d *Directive) Allow(keys ...string) diag.List {
	var problems diag.List
	for _, a := range d.Args {
		if a.Key == "" || slices.Contains(keys, a.Key) {
			continue
		}
		hint := "remove it"
		if len(keys) > 0 {
			hint = diag.Suggest(a.Key, keys)
		}
		problems.Fail(a.Pos, fmt.Sprintf("%s has no argument %q", d.Name, a.Key), hint)
	}
	return problems
}
