# shellcheck shell=bash
# read_plan FILE sets $plan to the text of a saved plan. Showing one takes no
# lock, but it starts the provider, so each version of the file is shown once.
read_plan() {
  test -s "$1" || fail "ru: Файла $1 пока нет." "en: There is no $1 yet."
  local shown
  shown="$TMPDIR/plan-$(cksum <"$1" | tr ' ' -)"
  if [ ! -f "$shown" ]; then
    plan=$(terraform show "$1" 2>&1) ||
      fail "ru: $1 не читается как план. Сохраните его флагом -out, а не через >." \
        "en: $1 cannot be read as a plan. Save it with -out, not with >."
    printf '%s\n' "$plan" >"$shown"
  fi
  plan=$(cat "$shown")
}
