package cheatsheet

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// hclSlots finds the placeholders of an HCL block. Tokens are enough to tell
// strings from expressions, so a fragment is as good as a whole file.
func (s *Sheet) hclSlots(text string) []Slot {
	tokens, _ := hclsyntax.LexConfig([]byte(text), "", hcl.InitialPos)
	var found []Slot
	for _, token := range tokens {
		start, end := token.Range.Start.Byte, token.Range.End.Byte
		switch token.Type {
		case hclsyntax.TokenIdent:
			found = append(found, s.placeholdersIn(text, start, end, Verbatim)...)
		case hclsyntax.TokenQuotedLit:
			found = append(found, s.placeholdersIn(text, start, end, HCLString)...)
		case hclsyntax.TokenStringLit:
			found = append(found, s.placeholdersIn(text, start, end, HCLHeredoc)...)
		}
	}
	return found
}
