# shellcheck shell=bash source-path=SCRIPTDIR
. "${0%/*}/plans.sh"

test -s final.tfplan ||
  fail "ru: Файла final.tfplan пока нет." "en: There is no final.tfplan yet."

# The plan is already clean after the third step, with a bucket still unmanaged.
check revert
check adopt

if [ terraform.tfstate -nt final.tfplan ]; then
  fail "ru: Стейт изменился после того, как был сохранён final.tfplan. Постройте план заново." \
    "en: The state has changed since final.tfplan was saved. Make the plan again."
fi

read_plan final.tfplan
case $plan in
*'No changes. Your infrastructure matches the configuration'*) ;;
*'Plan: '*)
  fail "ru: В final.tfplan ещё есть изменения:" "en: final.tfplan still has changes:" "$(grep '^Plan: ' <<<"$plan")"
  ;;
*)
  fail "ru: final.tfplan не подтверждает, что облако совпадает с конфигурацией. Нужен обычный план без изменений, без -refresh-only." \
    "en: final.tfplan does not show that the cloud matches the configuration. It takes an ordinary plan with no changes, without -refresh-only."
  ;;
esac
