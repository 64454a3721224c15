# shellcheck shell=bash
test -f buckets.txt ||
  fail "ru: Файла buckets.txt пока нет." "en: There is no buckets.txt yet."

for bucket in lab-data lab-orphan; do
  grep -qw -- "$bucket" buckets.txt ||
    fail "ru: В buckets.txt нет бакета $bucket. Сохраните туда весь вывод aws s3 ls." \
      "en: buckets.txt does not list $bucket. Save the whole output of aws s3 ls there."
done
