// Package words puts verdicts into error messages.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"kverdict.io/kverdict"
)

// Explain gives a verdict's message and its first cause, on one line that is safe for a terminal.
func Explain(verdict kverdict.Verdict) string {
	if len(verdict.Causes) == 0 {
		return Plain(verdict.Message)
	}
	cause := verdict.Causes[0]
	return Plain(fmt.Sprintf("%s (%s %s: %s)", verdict.Message, cause.Object, cause.Reason, cause.Message))
}

// Plain spells out whatever could move the cursor or reorder the line.
func Plain(text string) string {
	var safe strings.Builder
	for _, character := range text {
		if unicode.IsGraphic(character) {
			safe.WriteRune(character)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(character), "'"))
		}
	}
	return safe.String()
}
