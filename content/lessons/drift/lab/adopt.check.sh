# shellcheck shell=bash
# Listing the state takes no lock and starts no provider.
if terraform state list -id=lab-orphan 2>/dev/null | grep -q 'aws_s3_bucket\.'; then
  exit 0
fi

grep -qs lab-orphan -- *.tf ||
  fail "ru: Бакета lab-orphan нет ни в конфигурации, ни в стейте." \
    "en: lab-orphan is in neither the configuration nor the state."
fail "ru: В конфигурации lab-orphan уже есть, а в стейте ещё нет. Нужны блок import и terraform apply." \
  "en: lab-orphan is in the configuration but not yet in the state. That takes an import block and terraform apply."
