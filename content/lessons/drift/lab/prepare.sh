# shellcheck shell=bash
say "ru: Устанавливаем провайдер AWS (без зеркала и кеша это долгая загрузка)" \
  "en: Installing the AWS provider (a long download without a mirror or a cache)"
terraform init

say "ru: Создаём бакет lab-data с версионированием" \
  "en: Creating the bucket lab-data, with versioning"
terraform apply -auto-approve

say "ru: Кто-то правит облако вручную" \
  "en: Somebody is changing the cloud by hand"
aws s3api put-bucket-versioning --bucket lab-data --versioning-configuration Status=Suspended
aws s3 mb s3://lab-orphan
