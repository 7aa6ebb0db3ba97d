import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Button } from "./Button";

interface Props {
  /** Messages still to be translated. */
  names: string[];
  chosen: Signal<string>;
  children?: ComponentChildren;
}

/** A strip that chooses one of `names`. */
export function Tabs({ names, chosen, children }: Props) {
  return (
    <div class="tabs">
      {names.map((name) => (
        <Button
          key={name}
          look="quiet"
          label={t(name)}
          pressed={name === chosen.value}
          onClick={() => (chosen.value = name)}
        />
      ))}
      {children}
    </div>
  );
}
