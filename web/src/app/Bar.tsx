/** The way round the studio, the same on every screen. `site/frame.py` writes it for plain pages. */
import { N_, t } from "../i18n";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { addressOf, closeDialog, guidePage, openDialog, screen } from "./navigation";

const PLACES = [
  { name: "play", label: N_("Play"), icon: "grid" },
  { name: "solver", label: N_("Solver"), icon: "solver" },
  { name: "guide", label: N_("Guide"), icon: "book" },
] as const;

export const Places = () => (
  <nav class="places" aria-label={t("Studio")}>
    {PLACES.map(({ name, label, icon }) => (
      <a
        key={name}
        class="button quiet"
        href={addressOf(name)}
        aria-current={screen.value === name ? "page" : undefined}
        onClick={closeDialog}
      >
        <Icon name={icon} />
        <span>{t(label)}</span>
      </a>
    ))}
  </nav>
);

export const Bar = () => (
  <header class="bar">
    <a class="brand" href={addressOf("play")} aria-label="Ninefold">
      <img src="icon.svg" alt="" width={30} height={30} />
      <span>Ninefold</span>
    </a>
    <Places />
    <div class="wide-only">
      <Button
        look="quiet"
        icon="plus"
        label={t("New game")}
        onClick={() => openDialog({ name: "new" })}
      />
    </div>
    <Button
      look="bare"
      icon="menu"
      label={t("Menu")}
      shortcut="M"
      onClick={() => openDialog({ name: "menu" })}
    />
  </header>
);

/** For the head of a card that names a technique. */
export function GuideLink({ topic }: { topic: string }) {
  const label = t("Read about it in the guide");
  return (
    <a class="button bare" href={guidePage(topic)} aria-label={label} title={label}>
      <Icon name="book" />
    </a>
  );
}
