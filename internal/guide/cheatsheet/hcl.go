package cheatsheet

import (
	"cmp"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// An argument is named by its own name and the type of its outermost block.
type argument struct{ block, name string }

// addresses are the arguments that Terraform and OpenTofu read as an address.
var addresses = map[argument]Place{
	{"moved", "from"}:   HCLAddress,
	{"moved", "to"}:     HCLAddress,
	{"import", "to"}:    HCLAddress,
	{"removed", "from"}: HCLKeylessAddress,
}

// hclSlots finds the placeholders of an HCL block. Tokens are enough to tell
// strings from expressions, so a fragment is as good as a whole file.
func (s *Sheet) hclSlots(text string) []Slot {
	tokens, _ := hclsyntax.LexConfig([]byte(text), "", hcl.InitialPos)
	var found []Slot
	block, depth := "", 0
	for i, token := range tokens {
		start, end := token.Range.Start.Byte, token.Range.End.Byte
		switch token.Type {
		case hclsyntax.TokenOBrace:
			if depth++; depth == 1 && i > 0 {
				block = string(tokens[i-1].Bytes)
			}
		case hclsyntax.TokenCBrace:
			depth--
		case hclsyntax.TokenIdent:
			place := Verbatim
			if depth == 1 && i > 1 && tokens[i-1].Type == hclsyntax.TokenEqual {
				place = cmp.Or(addresses[argument{block, string(tokens[i-2].Bytes)}], Verbatim)
			}
			found = append(found, s.placeholdersIn(text, start, end, place)...)
		case hclsyntax.TokenQuotedLit:
			found = append(found, s.placeholdersIn(text, start, end, HCLString)...)
		case hclsyntax.TokenStringLit:
			found = append(found, s.placeholdersIn(text, start, end, HCLHeredoc)...)
		}
	}
	return found
}
