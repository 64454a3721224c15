# shellcheck shell=bash
status=$(aws s3api get-bucket-versioning --bucket lab-data --query Status --output text 2>&1) ||
  fail "ru: Не удалось прочитать настройки бакета lab-data:" "en: The settings of lab-data cannot be read:" "$status"

test "$status" = Enabled ||
  fail "ru: Версионирование lab-data сейчас $status, а должно быть Enabled." \
    "en: Versioning on lab-data is $status, and should be Enabled."
