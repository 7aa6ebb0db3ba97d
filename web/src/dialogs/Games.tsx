import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { goTo } from "../app/navigation";
import { complain, notify } from "../app/notices";
import { formatTime } from "../game/clock";
import { currentSheet } from "../game/game";
import { positionOf } from "../game/sheet";
import { outcomeOf, titleOf, today } from "../game/titles";
import { formatDate, ngettext, t } from "../i18n";
import { clock, game, resumeGame } from "../play/session";
import { backupText, restoreBackup } from "../storage/backup";
import type { Save } from "../storage/format";
import { deleteGame, Saves, savedGames } from "../storage/saves";
import { Button } from "../ui/Button";
import { chooseFile, download } from "../ui/files";
import { Thumbnail } from "../ui/Thumbnail";
import { usePaging } from "../ui/usePaging";
import { Modal } from "./Modal";

/** Null until they are read. Reads them again whenever `version` changes. */
export function useSavedGames(version = 0) {
  const saves = useSignal<Save[] | null>(null);
  useEffect(() => {
    void savedGames()
      .catch(() => [])
      .then((found) => (saves.value = found));
  }, [version]);
  return saves;
}

export function Games() {
  const changes = useSignal(0);
  const saves = useSavedGames(changes.value).value ?? [];
  const sorted = saves.toSorted((a, b) => Number(!!a.game.outcome) - Number(!!b.game.outcome));
  const { shown, more } = usePaging(sorted);
  const change = (work: Promise<unknown>) => work.catch(complain).finally(() => changes.value++);

  async function remove(save: Save) {
    await deleteGame(save.game.id);
    const run = () => change(new Saves().write(save.game));
    notify(t("The game is deleted."), { action: { label: t("Undo"), run } });
  }

  return (
    <Modal title={t("Your games")} size="wide">
      <ul class="rows listing">
        {shown.map((save) => (
          <Row key={save.game.id} save={save} onDelete={() => change(remove(save))} />
        ))}
      </ul>
      {more}
      <p class="aside">
        {t(
          "Games are kept in this browser only. A backup takes them, with your record and settings, to another.",
        )}
      </p>
      <div class="buttons">
        <Button icon="download" label={t("Back up")} onClick={backUp} />
        <Button
          icon="folder"
          label={t("Restore")}
          onClick={() => chooseFile((file) => change(restore(file)))}
        />
      </div>
    </Modal>
  );
}

function Row({ save, onDelete }: { save: Save; onDelete(): void }) {
  const isCurrent = save.game.id === game.value.id;
  const title = titleOf(save.game);
  const facts = [
    isCurrent ? t("On the board") : outcomeOf(save.game),
    formatTime(isCurrent ? clock.read() : save.game.elapsed),
    formatDate(new Date(save.game.playedAt), { dateStyle: "medium" }),
  ];
  const resume = () => {
    resumeGame(save);
    goTo("play");
  };
  return (
    <li>
      <button type="button" class="button row" onClick={resume}>
        <Thumbnail {...positionOf(currentSheet(save.game))} />
        <span>
          <b>{title}</b> <small>{facts.join(" · ")}</small>
        </span>
      </button>
      {!isCurrent && (
        <Button look="bare" icon="bin" label={t("Delete {title}", { title })} onClick={onDelete} />
      )}
    </li>
  );
}

async function backUp(): Promise<void> {
  const text = await backupText({
    ...game.value,
    elapsed: game.value.outcome ? game.value.elapsed : clock.read(),
  });
  download(`ninefold-${today()}.json`, new Blob([text], { type: "application/json" }));
}

async function restore(file: File): Promise<void> {
  const { added, unreadable } = await restoreBackup(await file.text());
  const sentences = [
    ngettext("{count} game was restored.", "{count} games were restored.", added),
    unreadable && ngettext("{count} could not be read.", "{count} could not be read.", unreadable),
  ];
  notify(sentences.filter(Boolean).join(" "));
}
