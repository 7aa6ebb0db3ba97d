import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { NoticeBar } from "../app/NoticeBar";
import { closeDialog } from "../app/navigation";
import { t } from "../i18n";
import { Button } from "../ui/Button";

interface Props {
  title: string;
  /** On a phone a `wide` one fills the screen, and the others rise from the bottom. */
  size?: "narrow" | "wide" | "menu";
  /** Goes back to the dialog that this one is a part of. */
  onBack?(): void;
  onClose?(): void;
  children: ComponentChildren;
}

const CONTROLS = ".contents :is(a, button:enabled, input, select)";
const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** The arrow keys go round a dialog's controls, as in any menu. Lists and text keep theirs. */
function moveFocus(event: KeyboardEvent): void {
  const { key, altKey, target, currentTarget } = event;
  const controls = [...(currentTarget as Element).querySelectorAll<HTMLElement>(CONTROLS)];
  const at = controls.indexOf(target as HTMLElement);
  if (!ARROWS[key] || altKey || at < 0 || target instanceof HTMLSelectElement) return;
  event.preventDefault();
  controls.at((at + ARROWS[key]) % controls.length)?.focus();
}

/** The browser's own dialog, which takes the focus, keeps it, and gives it back. */
export function Modal({ title, size = "narrow", onBack, onClose = closeDialog, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(".tabs [aria-pressed=true], .row")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={size}
      aria-labelledby={id}
      onCancel={onClose}
      onKeyDown={moveFocus}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <header>
        {onBack && <Button look="bare" icon="previous" label={t("Back")} onClick={onBack} />}
        <h2 id={id}>{title}</h2>
        <Button look="bare" icon="close" label={t("Close")} onClick={onClose} />
      </header>
      <div class="contents scrolls">{children}</div>
      <NoticeBar />
    </dialog>
  );
}

/** For a dialog's button that acts on what lies behind it. */
export const closing = (act: () => unknown) => () => {
  closeDialog();
  act();
};
