import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { NoticeBar } from "../app/NoticeBar";
import { closeDialog } from "../app/navigation";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { movingFocus, UP_AND_DOWN } from "../ui/focus";

interface Props {
  title: string;
  /** On a phone a `wide` one fills the screen, and the others rise from the bottom. */
  size?: "narrow" | "wide" | "menu";
  /** Goes back to the dialog that this one is a part of. */
  onBack?(): void;
  onClose?(): void;
  children: ComponentChildren;
}

const moveFocus = movingFocus(".contents :is(a, button:enabled, input, select)", {
  ...UP_AND_DOWN,
  ArrowRight: 1,
  ArrowLeft: -1,
});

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
