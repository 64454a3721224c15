package main

import (
	"strings"
	"testing"
)

func TestAReleaseCarriesTheLicenceOfItsFont(t *testing.T) {
	t.Chdir("../..")
	text, err := licences(nil)
	if err != nil || !strings.Contains(string(text), "SIL OPEN FONT LICENSE") {
		t.Errorf("the licences lack the font's: %v", err)
	}
}
