# shellcheck shell=bash
test -f greeting.txt || fail "ru: Файла нет." "en: There is no greeting.txt."
grep -qx hello greeting.txt || fail "en: greeting.txt says: $(cat greeting.txt)"
