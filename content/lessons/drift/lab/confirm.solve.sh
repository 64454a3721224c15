# shellcheck shell=bash
terraform plan -detailed-exitcode -out=final.tfplan
echo $?
