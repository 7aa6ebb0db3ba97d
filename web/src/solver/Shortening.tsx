/** The search for a short solve, which takes the usual path's place until that is asked back. */
import { ownOrder } from "../coach/solver/order";
import type { Shortened } from "../engine/calls";
import { engine } from "../engine/engine";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { copyText } from "../ui/files";
import { Waiting } from "../ui/Waiting";
import { type Analysis, showShort, showUsual } from "./analysis";
import { useSlices } from "./slices";

const NOTHING_YET: Shortened = { status: "working", usual: 0, fewest: 0, solve: null };

export function Shortening({ start, short }: Analysis) {
  const [search, setSearch] = useSlices(
    (options) =>
      engine.call("shorten", { position: start, order: ownOrder.value ?? undefined }, options),
    (slice) => {
      if (slice.solve) showShort(slice.solve, slice);
      return slice.solve ? null : slice;
    },
  );

  // One button in every state, so that it keeps the focus.
  const label = short ? t("Usual path") : search ? t("Cancel") : t("Short solve");
  const toggle = short ? showUsual : () => setSearch(search ? null : NOTHING_YET);
  return (
    <div class="shortening">
      <Button label={label} onClick={toggle} />
      {search && <Waiting label={search.usual ? `${savingText(search)}…` : t("Solving…")} />}
      {short && <Button label={t("Copy as a forum post")} onClick={() => copyText(short.post)} />}
    </div>
  );
}

export function savingText({ fewest, usual }: Pick<Shortened, "fewest" | "usual">): string {
  return t("Steps beyond the basics: {fewest} (usual path: {usual})", { fewest, usual });
}
