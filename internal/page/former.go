package page

import (
	"slices"
	"strings"
)

// Former is where Letopis's first release published a page that belongs elsewhere.
// That release took a language's folder for an ordinary one, and a comment after
// a slug or a tag for a part of it. Readers may hold those addresses, so they keep working.
type Former struct {
	Key, Lang, Route string
	Tags             []string
}

// withComments holds the settings that addresses are made of, comments included.
type withComments struct {
	slug string
	tags []string
}

// former returns nil for a page that has always been where it is.
func (p *Page) former(versions []*Page) *Former {
	former := Former{Key: p.literal.key, Lang: p.literal.lang, Route: p.Route}
	slug := ""
	for _, version := range versions {
		if version.Path == p.Keys["slug"].File {
			slug = version.withComments.slug
		}
		if version.Path == p.Keys["tags"].File && p.standsBeside(version) {
			former.Tags = version.withComments.tags
		}
	}
	if slug != p.Slug || former.Key != p.Key {
		former.Route = route(former.Key, slug)
	}
	if IsMDX(p.Path) || former.Lang == p.Lang && former.Route == p.Route && slices.Equal(former.Tags, p.Tags) {
		return nil
	}
	return &former
}

// standsBeside reports whether two versions of a page differ only in their
// suffix of language, and not in their folder or format.
func (p *Page) standsBeside(other *Page) bool {
	return strings.EqualFold(p.literal.key, other.literal.key) && IsMDX(p.Path) == IsMDX(other.Path)
}
