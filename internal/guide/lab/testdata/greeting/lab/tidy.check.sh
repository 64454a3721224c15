# shellcheck shell=bash
check write
test ! -e draft.txt || fail "en: The draft is still there."
