# shellcheck shell=bash
rm draft.txt
