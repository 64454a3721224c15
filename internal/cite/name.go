package cite

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/text/word"
)

// This file compares the names that the writer gives people with those in the source.

// nameWords cuts a name or a login into words, forgetting case and accents.
func nameWords(name string) []string {
	return strings.FieldsFunc(word.Bare(name), func(r rune) bool { return !word.IsLetter(r) })
}

// knownAs returns the words of a person's display name and of their logins.
func knownAs(t *archive.Thread, login string) []string {
	return nameWords(t.Names[login] + " " + strings.Join(t.Logins(login), " "))
}

// Confirms reports whether a thread bears out a name for one of its people: each word
// of it is a word of their display name or login, or the initial of one.
func Confirms(t *archive.Thread, login, name string) bool { return bearsOut(knownAs(t, login), name) }

// BearsOut is Confirms for the name that git has for a commit's author.
func BearsOut(gitName, name string) bool { return bearsOut(nameWords(gitName), name) }

func bearsOut(theirs []string, name string) bool {
	whole := false
	for _, w := range nameWords(name) {
		isInitial := func(their string) bool { return utf8.RuneCountInString(w) == 1 && strings.HasPrefix(their, w) }
		if slices.Contains(theirs, w) {
			whole = true
		} else if !slices.ContainsFunc(theirs, isInitial) {
			return false
		}
	}
	return whole
}

// checkName warns of a by= that the thread contradicts, since the card would credit
// the wrong person under a tick. A name that the thread neither confirms nor contradicts
// is no problem: the card gives it as the writer's, beside the login. Nor is one for a
// person under people, since that entry wins. A writer who has chosen the person by their
// @login knows who it is, and may call them anything but another participant's name.
func (c *checker) checkName(d *page.Directive, t *Thread, login string, chosen bool) {
	by, name := d.Args.Value("by"), t.Stored.Names[login]
	if by == "" || sharesAWord(by, knownAs(t.Stored, login)) || c.people()[strings.ToLower(login)].Name != "" {
		return
	}
	if other := c.whoIsCalled(t.Stored, by); other != "" && other != login {
		c.problems.Warn(at(d, "by"), fmt.Sprintf("by=%q is @%s in %s, but this is %s", by, other, t.Ref, handle(login)),
			"correct the name, or choose the comment with @"+other)
		return
	}
	// Names in two alphabets cannot be compared.
	if !chosen && name != "" && isLatin(by) == isLatin(name) {
		c.problems.Warn(at(d, "by"), fmt.Sprintf("by=%q, but this is @%s, whom GitHub calls %q", by, login, name),
			fmt.Sprintf("correct the name; if it is the same person, add @%s, or write people: {%[1]s: {name: %s}} instead",
				login, by))
	}
}

// checkCommitter is checkName for a commit's message, whose author git names.
func (c *checker) checkCommitter(d *page.Directive, gitName string) {
	by := d.Args.Value("by")
	if by == "" || sharesAWord(by, nameWords(gitName)) || isLatin(by) != isLatin(gitName) ||
		c.page.People[strings.ToLower(gitName)].Name != "" {
		return
	}
	c.problems.Warn(at(d, "by"), fmt.Sprintf("by=%q, but git says that %q wrote this commit", by, gitName),
		fmt.Sprintf("correct the name; if it is the same person, write people: {%s: {name: %s}} instead", gitName, by))
}

// whoIsCalled returns the login of the person in a thread who has exactly this name,
// as their login, on GitHub or under the page's people. It is empty if nobody has.
func (c *checker) whoIsCalled(t *archive.Thread, name string) string {
	same := func(other string) bool { return other != "" && slices.Equal(nameWords(other), nameWords(name)) }
	for _, comment := range t.Comments {
		login := comment.Author
		if same(login) || same(t.Names[login]) || same(c.page.People[strings.ToLower(login)].Name) {
			return login
		}
	}
	return ""
}

func sharesAWord(name string, theirs []string) bool {
	return slices.ContainsFunc(nameWords(name), func(w string) bool { return slices.Contains(theirs, w) })
}

func isLatin(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}

// people returns the page's people by their present logins. An entry under a login
// that its owner gave up follows the owner, so whoever takes that login next does not
// get it. That ends once the writer gives the owner an entry under the new login.
func (c *checker) people() map[string]page.Person {
	people, followed := map[string]page.Person{}, map[string]bool{}
	for _, t := range c.result.Threads {
		if !t.Fetched() {
			continue
		}
		for present, former := range t.Stored.FormerLogins {
			present = strings.ToLower(present)
			if _, ownEntry := c.page.People[present]; ownEntry {
				continue
			}
			for _, login := range former {
				if entry, ok := c.page.People[strings.ToLower(login)]; ok {
					people[present] = entry
					followed[strings.ToLower(login)] = followed[strings.ToLower(login)] || t.hasLogin(login)
				}
			}
		}
	}
	for login, entry := range c.page.People {
		if !followed[login] {
			people[login] = entry
		}
	}
	return people
}

// hasLogin reports whether anyone who wrote in the thread has the login today.
func (t *Thread) hasLogin(login string) bool {
	return slices.ContainsFunc(t.Stored.Comments, func(c archive.Comment) bool { return strings.EqualFold(c.Author, login) })
}
