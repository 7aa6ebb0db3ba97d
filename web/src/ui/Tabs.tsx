import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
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
  const strip = useRef<HTMLDivElement>(null);
  function choose(name: string) {
    chosen.value = name;
    strip.current?.scrollIntoView({ block: "nearest" }); // with its scroll margin
  }
  return (
    <div class="tabs" ref={strip}>
      {names.map((name) => (
        <Button
          key={name}
          look="quiet"
          label={t(name)}
          pressed={name === chosen.value}
          onClick={() => choose(name)}
        />
      ))}
      {children}
    </div>
  );
}
