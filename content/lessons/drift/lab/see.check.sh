# shellcheck shell=bash source-path=SCRIPTDIR
. "${0%/*}/plans.sh"

# The exit status proves nothing: a refresh-only plan exits with 2 even when
# nobody has touched the bucket.
read_plan drift.tfplan
case $plan in
*'aws_s3_bucket_versioning.data has changed'*'"Enabled" -> "Suspended"'*) ;;
*'"Suspended" -> "Enabled"'*)
  fail "ru: В drift.tfplan обычный план: он предлагает исправление. Нужен флаг -refresh-only." \
    "en: drift.tfplan holds an ordinary plan, which proposes a repair. Add -refresh-only."
  ;;
*)
  fail "ru: В drift.tfplan нет перехода Enabled → Suspended. Если дрейф уже исправлен, подсказка к шагу поможет его вернуть." \
    "en: drift.tfplan shows no change from Enabled to Suspended. If the drift is already gone, a hint in this step brings it back."
  ;;
esac
