package main

import (
	"bytes"
	"encoding/json"
	"io"

	"letopis/internal/text/harmless"
)

// printJSON prints the answer of any command's --json. Its strings may be other people's
// text, and may reach a terminal through jq, so they are made harmless too.
func printJSON[T any](out io.Writer, answer T) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(answer); err != nil {
		return err
	}
	_, err := out.Write(harmless.JSON(encoded.Bytes()))
	return err
}
