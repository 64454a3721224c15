# shellcheck shell=bash
terraform apply <<<yes
aws s3api get-bucket-versioning --bucket lab-data --query Status --output text
