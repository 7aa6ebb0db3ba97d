import type { ComponentChildren } from "preact";

interface Props {
  name: string;
  detail?: string;
  done?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

/** One puzzle, or one kind of puzzle, to choose. */
export const Tile = ({ name, detail, done, onClick, children }: Props) => (
  <button type="button" class={`button tile ${done ? "done" : ""}`} onClick={onClick}>
    <b>{name}</b> {detail && <small>{detail}</small>}
    {children}
  </button>
);
