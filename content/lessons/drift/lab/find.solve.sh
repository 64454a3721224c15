# shellcheck shell=bash
terraform state list
aws s3 ls | tee buckets.txt
