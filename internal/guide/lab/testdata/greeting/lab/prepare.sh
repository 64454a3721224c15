# shellcheck shell=bash
say "ru: Точим карандаш" "en: Sharpening a pencil"
touch pencil
