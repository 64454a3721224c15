# shellcheck shell=bash
terraform plan -refresh-only -detailed-exitcode -out=drift.tfplan || test $? = 2
