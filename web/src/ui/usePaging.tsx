import { useSignal } from "@preact/signals";
import { t } from "../i18n";
import { Button } from "./Button";

const PAGE = 24;

/** The start of a long list, and the button that lengthens it while there is more. */
export function usePaging<T>(all: readonly T[]) {
  const count = useSignal(PAGE);
  const more = all.length > count.value && (
    <Button label={t("Show more")} onClick={() => (count.value += PAGE)} />
  );
  return { shown: all.slice(0, count.value), more };
}
