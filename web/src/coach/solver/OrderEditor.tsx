/** Reorder and switch off techniques, and see what that does to the puzzle's rating. */
import { useRef } from "preact/hooks";
import { complain } from "../../app/notices";
import { Modal } from "../../dialogs/Modal";
import type { Solved, TechniqueData } from "../../engine/calls";
import { engine } from "../../engine/engine";
import { solveInSlices } from "../../engine/solve";
import { t } from "../../i18n";
import { analysis, standingOf, startAnalysis } from "../../solver/analysis";
import { Button } from "../../ui/Button";
import { download } from "../../ui/files";
import { Pending } from "../../ui/Pending";
import { useAnswer } from "../../ui/useAnswer";
import { arranged, asRequest, chooseOrder, ownOrder, usualOrder } from "./order";

export function OrderEditor() {
  const start = analysis.value?.start;
  const { answer: usual, problem } = useAnswer(usualOrder);
  const { answer: baseline } = useAnswer(async (signal) => {
    let last: Solved | undefined;
    if (start) for await (last of solveInSlices(start, false, { signal }));
    return last;
  });
  const order = usual && ownOrder.value ? arranged(usual, ownOrder.value) : usual;
  const dragged = useRef(0);

  function change(next: TechniqueData[] | null): void {
    chooseOrder(next);
    startAnalysis();
  }
  function move(from: number, to: number): void {
    if (order?.[to] && from !== to) change(order.toSpliced(from, 1).toSpliced(to, 0, order[from]));
  }
  async function save(): Promise<void> {
    const { toml } = await engine.call("exportOrder", asRequest(order ?? []));
    download("profile.toml", new Blob([toml], { type: "application/toml" }));
  }
  const uses = (id: string) =>
    analysis.value?.progress.uses.find((use) => use.technique === id)?.count;

  return (
    <Modal title={t("Solve order")} size="wide">
      <div class="order-head">
        <dl aria-live="polite">
          <dt>{t("Usual order")}</dt>
          <dd>{standingOf(baseline)}</dd>
          <dt>{t("Your order")}</dt>
          <dd>{standingOf(analysis.value)}</dd>
        </dl>
        <div class="buttons">
          <Button
            icon="restart"
            label={t("Reset")}
            disabled={!ownOrder.value}
            onClick={() => change(null)}
          />
          <Button
            icon="download"
            label={t("Export the profile")}
            disabled={!order}
            onClick={() => save().catch(complain)}
          />
        </div>
      </div>
      {!order && <Pending problem={problem} />}
      <ol class="order">
        {order?.map((one, at) => (
          <li
            key={one.technique}
            draggable
            onDragStart={() => (dragged.current = at)}
            onDragOver={(event) => event.preventDefault()}
            onDrop={(event) => {
              event.stopPropagation(); // the page takes what is dropped for a puzzle
              move(dragged.current, at);
            }}
          >
            <label class="setting">
              <span>
                {t(one.name)} {uses(one.technique) && <b>× {uses(one.technique)}</b>}
              </span>
              <input
                type="checkbox"
                checked={one.enabled}
                onChange={() => change(order.with(at, { ...one, enabled: !one.enabled }))}
              />
            </label>
            <Button
              look="bare"
              icon="previous"
              label={t("Try {technique} earlier", { technique: t(one.name) })}
              onClick={() => move(at, at - 1)}
            />
            <Button
              look="bare"
              icon="next"
              label={t("Try {technique} later", { technique: t(one.name) })}
              onClick={() => move(at, at + 1)}
            />
          </li>
        ))}
      </ol>
    </Modal>
  );
}
