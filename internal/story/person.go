package story

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// A Person is whoever a card shows. The zero Person is nobody in particular.
type Person struct {
	Login string
	// Name is the writer's name for them, or GitHub's, or the login.
	Name string
	// Role is the writer's; Association is GitHub's, such as "member".
	Role, Association string
	// WritersName says that Name rests on the writer's word: the source was there to
	// compare it with, and does not bear it out.
	WritersName bool
	// Deleted says that the account no longer exists.
	Deleted bool
}

// Initial is the letter that stands in for a portrait.
func (p Person) Initial() string {
	for _, r := range p.Name {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return string(unicode.ToUpper(r))
		}
	}
	return "?"
}

// person names someone on a card. The login comes from the fetched thread, or from the
// writer if fetched is nil.
func (b *builder) person(d *page.Directive, fetched *archive.Thread, login, association string) Person {
	by := d.Args.Value("by")
	// A writer who gives no login has not said that the account is deleted.
	if (fetched != nil || login != "") && archive.IsDeletedAccount(login) {
		return Person{Name: by, WritersName: fetched != nil && by != "", Deleted: true}
	}
	known := b.cited.People[strings.ToLower(login)]
	p := Person{Login: login, Name: cmp.Or(known.Name, by), Role: known.Role}
	if fetched != nil {
		p.WritersName = p.Name != "" && !cite.Confirms(fetched, login, p.Name)
		p.Name = cmp.Or(p.Name, fetched.Names[login])
	}
	p.Name = cmp.Or(p.Name, login)
	// The other associations say only that someone is new here.
	if slices.Contains([]string{"owner", "member", "collaborator", "contributor"}, association) {
		p.Association = association
	}
	return p
}

// nameCommitters gives the authors of commits the names that the writer has for
// them under people.
func (b *builder) nameCommitters() {
	for _, p := range b.cited.Paragraphs {
		for _, step := range p.Steps {
			b.nameCommitter(step)
			if step.Left != nil {
				b.nameCommitter(step.Left)
			}
		}
	}
}

func (b *builder) nameCommitter(step *cite.Step) {
	if name := b.page.People[strings.ToLower(step.Author)].Name; name != "" && name != step.Author {
		step.Author, step.GitAuthor = name, step.Author
	}
}
