package snippet

import (
	"context"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/page/highlight"
)

// CheckCommands tests the subcommand and flags of each terraform or tofu command
// in the pages against the given program, and says how many commands it tested.
// It skips a block whose only= names the other tool, and one that does not
// parse, which Check reports. An error means that the program could not be asked.
func CheckCommands(ctx context.Context, program string, pages []*page.Page) (checked int, problems diag.List, err error) {
	bin, err := openBinary(ctx, program)
	if err != nil {
		return 0, nil, err
	}
	defer bin.close()

	var checks []*commandCheck
	for _, p := range pages {
		for _, code := range p.Code {
			if only := code.Args.Value("only"); only != "" && only != bin.name {
				continue
			}
			for _, e := range examplesOf(code) {
				if e.Syntax != highlight.Shell {
					continue
				}
				for _, words := range e.commands() {
					checks = append(checks, &commandCheck{bin: bin, rest: words})
				}
			}
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, c := range checks {
		group.Go(func() error { return c.run(ctx) })
	}
	if err := group.Wait(); err != nil {
		return 0, nil, err
	}
	for _, c := range checks {
		problems.Add(c.problems)
	}
	return len(checks), problems, nil
}

var (
	// anywhereFlags are taken out before a subcommand parses its own, wherever they
	// stand. None is passed on: the last two edit the user's shell profile.
	anywhereFlags = []string{
		"-help", "-h", "-version", "-v", "-no-color", "-install-autocomplete", "-uninstall-autocomplete",
	}
	// pluginCommands download a plugin even to print their help, or start a server.
	pluginCommands = []string{"stacks", "cloud", "rpcapi"}

	commandName = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]*$`)
	flagName    = regexp.MustCompile(`^-[\pL\pN][\pL\pN_-]*$`)
	// plainValue is all that a number or a duration can hold, and cannot be a path.
	plainValue = regexp.MustCompile(`^[\pL\pN.,+-]*$`)
)

// A commandCheck reads one command from left to right, as the binary would.
type commandCheck struct {
	bin        *binary
	rest       []word
	subcommand []string
	problems   diag.List
}

func (c *commandCheck) next() word {
	w := c.rest[0]
	c.rest = c.rest[1:]
	return w
}

func (c *commandCheck) fail(w word, message, hint string) {
	other := toolNames[1-slices.Index(toolNames, c.bin.name)]
	c.problems.Fail(w.pos, c.bin.version+": "+message,
		fmt.Sprintf("%s\nif the block is for %s alone, add only=%s after its language; ", hint, other, other)+
			`if it is wrong on purpose, add "fragment"`)
}

func (c *commandCheck) run(ctx context.Context) error {
	c.readGlobalFlags()
	if ok, err := c.readSubcommand(ctx); !ok {
		return err
	}
	return c.readFlags(ctx)
}

// asFlag splits a word that is a flag; Go's flag parser takes --name for -name.
func asFlag(w word) (name, value string, hasValue, ok bool) {
	name, value, hasValue = strings.Cut(w.text, "=")
	if strings.HasPrefix(name, "--") {
		name = name[1:]
	}
	return name, value, hasValue, flagName.MatchString(name) && (hasValue || !w.cut)
}

func (c *commandCheck) readGlobalFlags() {
	for len(c.rest) > 0 {
		name, _, hasValue, ok := asFlag(c.rest[0])
		if !ok {
			return
		}
		switch w := c.next(); {
		case name == "-chdir" && !hasValue:
			c.fail(w, "-chdir takes its folder after an equals sign", "write -chdir=DIR")
			c.rest = nil
		case name != "-chdir" && !slices.Contains(anywhereFlags, name):
			c.fail(w, fmt.Sprintf("%s is not a global option", name), "put it after the subcommand")
		}
	}
}

// readSubcommand reads the subcommand, and reports whether its flags can be
// tested.
func (c *commandCheck) readSubcommand(ctx context.Context) (bool, error) {
	var parentHelp string
	for len(c.rest) > 0 {
		w := c.rest[0]
		if len(c.subcommand) > 0 && (!strings.Contains(parentHelp, "Subcommands:") || strings.HasPrefix(w.text, "-")) {
			return true, nil
		}
		if !w.known() || slices.Contains(pluginCommands, w.text) {
			return false, nil
		}
		c.subcommand = append(c.subcommand, c.next().text)
		var help string
		var err error
		if commandName.MatchString(w.text) {
			if help, err = c.bin.help(ctx, c.subcommand); err != nil {
				return false, err
			}
		}
		if help == "" {
			if parentHelp == "" {
				parentHelp, err = c.bin.help(ctx, nil)
			}
			c.fail(w, fmt.Sprintf("there is no command %q", strings.Join(c.subcommand, " ")),
				diag.Suggest(w.text, commandsIn(parentHelp)))
			return false, err
		}
		parentHelp = help
	}
	return false, nil
}

func (c *commandCheck) readFlags(ctx context.Context) error {
	// argument is the first word that is surely positional.
	var argument string
	for mayBeValue := false; len(c.rest) > 0; {
		w := c.next()
		name, _, hasValue, isFlag := asFlag(w)
		switch {
		case w.text == "--":
			return nil
		case !isFlag:
			// If this word stands for flags, the next one may be the value of the last of them.
			open := w.mayBeFlags()
			if !open && !mayBeValue && argument == "" {
				argument = w.text
			}
			mayBeValue = open
		case slices.Contains(anywhereFlags, name):
		case argument != "":
			c.fail(w, fmt.Sprintf("%s comes after an argument, so it is taken for another argument", name),
				"put the flags first")
		default:
			kind, err := c.checkFlag(ctx, w)
			if err != nil {
				return err
			}
			mayBeValue = !hasValue && kind <= listed
		}
	}
	return nil
}

func (c *commandCheck) checkFlag(ctx context.Context, w word) (flagKind, error) {
	name, text, hasValue, _ := asFlag(w)
	value, command := word{text: text, cut: w.cut}, strings.Join(c.subcommand, " ")
	kind, err := c.bin.flag(ctx, c.subcommand, name)
	if err != nil {
		return kind, err
	}
	switch kind {
	case rejected, unlisted:
		message := fmt.Sprintf("%q has no flag %s", command, name)
		if kind == unlisted {
			message += " in its help"
		}
		help, err := c.bin.help(ctx, c.subcommand)
		hint := "remove it"
		if name == "-chdir" {
			hint = "put it before the subcommand"
		} else if flags := flagsIn(help); len(flags) > 0 {
			hint = diag.Suggest(name, flags)
		}
		c.fail(w, message, hint)
		return kind, err
	case boolean:
		if _, err := strconv.ParseBool(text); err != nil && hasValue && !w.cut {
			c.fail(w, fmt.Sprintf("%s of %q is a switch and cannot take %q", name, command, text),
				fmt.Sprintf("write %s alone, or %s=false", name, name))
		}
	case anyValue, typedValue:
		if !hasValue && len(c.rest) == 0 {
			c.fail(w, fmt.Sprintf("%s of %q needs a value", name, command), fmt.Sprintf("write %s=VALUE", name))
			return kind, nil
		}
		if !hasValue {
			value = c.next()
		}
		if kind == typedValue && value.known() && plainValue.MatchString(value.text) {
			out, err := c.bin.probe(ctx, c.subcommand, name+"="+value.text)
			if strings.Contains(out, "invalid value") {
				c.fail(w, fmt.Sprintf("%s of %q cannot take %q", name, command, value.text),
					fmt.Sprintf("see %s %s -help", c.bin.name, command))
			}
			return kind, err
		}
	}
	return kind, nil
}
