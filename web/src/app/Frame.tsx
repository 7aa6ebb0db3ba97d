/** What every screen has: a bar, a board and a panel. The style sheet arranges them by shape. */
import type { ComponentChildren } from "preact";
import { Bar } from "./Bar";
import { screen } from "./navigation";

interface Props {
  title: string;
  subtitle: string;
  /** Goes beside the title. */
  status?: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ title, subtitle, status, board, children }: Props) {
  return (
    <main class={`frame ${screen.value}`}>
      <Bar />
      <div class="status">
        <div class="titles">
          <h1>{title}</h1>
          <p>{subtitle}</p>
        </div>
        {status}
      </div>
      <div class="stage">{board}</div>
      <div class="panel">{children}</div>
    </main>
  );
}
