# shellcheck shell=bash
cat >orphan.tf <<'HCL'
import {
  to = aws_s3_bucket.orphan
  id = "lab-orphan"
}

resource "aws_s3_bucket" "orphan" {
  bucket = "lab-orphan"
}
HCL
terraform apply <<<yes
