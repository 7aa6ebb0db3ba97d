import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App, loadTheRest } from "./app/App";
import { followSettings } from "./app/appearance";
import { dropStrayTaps } from "./app/doubleTaps";
import { acceptImports, takeLink } from "./app/importing";
import { keepOffline, offerToCarryOver } from "./app/install";
import { detectLanguage, wholeLanguage } from "./app/language";
import { followShortcuts } from "./app/shortcuts";
import { loadScenery } from "./board/Scenery";
import { loadCoach } from "./coach/lazyParts";
import { linkOpener, sendWaitingResults } from "./daily/lazyParts";
import { engine } from "./engine/engine";
import { t } from "./i18n";
import { assessGames } from "./play/assessment";
import { provideCoach } from "./play/coaching";
import { followEndings } from "./play/endings";
import { game } from "./play/session";
import { resumeOrBegin } from "./play/startGame";
import { refillBands } from "./storage/pools";

async function main() {
  followSettings();
  provideCoach(async () => (await Promise.all([import("./coach"), wholeLanguage()]))[0]);
  followEndings();
  const [openLink, spoken] = [takeLink(), detectLanguage()];
  if (openLink) Promise.all([linkOpener(), wholeLanguage()]).catch(() => {}); // while saves are read
  const [, hadGames] = await Promise.all([spoken, resumeOrBegin()]);
  if (hadGames || openLink) await wholeLanguage();
  if (game.value.puzzle.rules) await loadScenery().catch(() => {});
  // A link's puzzle should be the first one seen, unless it has to wait for the engine.
  await Promise.race([openLink?.(), new Promise((resolve) => setTimeout(resolve, 300))]);
  render(<App />, document.getElementById("app") as HTMLElement);
  dropStrayTaps();
  acceptImports();
  followShortcuts();
  if (!hadGames) offerToCarryOver();

  // The game is playable. All that follows loads behind it, the small things first.
  await painted();
  await Promise.all([loadTheRest(), document.fonts.ready]);
  effect(() => {
    document.documentElement.dataset.engine = engine.state.value;
  });
  engine.start();
  void loadCoach();
  assessGames();
  sendWaitingResults();
  // The service worker would otherwise download the engine a second time, alongside.
  await new Promise((settled) =>
    engine.state.subscribe((now) => now !== "loading" && settled(now)),
  );
  void keepOffline();
  if (engine.state.value === "ready") void refillBands();
}

/** A hidden tab paints nothing, and must not wait for that. */
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });

/** static/too-old.js shows it, in English. */
const tooOld = document.getElementById("too-old") as HTMLElement;

async function translateTooOld() {
  await detectLanguage();
  tooOld.textContent = t(
    "This browser is too old for Ninefold, which needs iOS or Safari 16.4, Chrome 112, Firefox 115 or later.",
  );
}

void (tooOld.hidden ? main() : translateTooOld());
