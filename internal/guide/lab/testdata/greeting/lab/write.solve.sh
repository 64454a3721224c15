# shellcheck shell=bash
echo hello >greeting.txt
