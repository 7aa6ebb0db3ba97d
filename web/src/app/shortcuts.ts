/** The keys that lead from any screen to any other. */
import { advice } from "../play/advice";
import { isForBoard } from "../play/keyboard";
import { type Command, intentOf } from "../play/keys";
import { goTo, guidePage, openDialog, screen } from "./navigation";

function openGuide(): void {
  const topic = screen.value === "play" && advice.value?.topic;
  if (topic) location.hash = guidePage(topic);
  else goTo("guide");
}

const COMMANDS: Partial<Record<Command, () => void>> = {
  playOrPause: () => goTo("play"),
  solver: () => goTo("solver"),
  guide: openGuide,
  menu: () => openDialog({ name: "menu" }),
  new: () => openDialog({ name: "new" }),
  help: () => openDialog({ name: "help" }),
};

export function followShortcuts(): void {
  addEventListener("keydown", (event) => {
    const intent = !event.repeat && isForBoard(event) && intentOf(event);
    const run = intent && intent.type === "command" && COMMANDS[intent.command];
    if (!run) return;
    event.preventDefault();
    run();
  });
}
