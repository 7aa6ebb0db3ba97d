/** The arrow keys go round a group of controls, as in any menu. A `select` keeps its own. */
export const movingFocus =
  (selector: string, arrows: Record<string, number>) => (event: KeyboardEvent) => {
    const { key, altKey, target, currentTarget } = event;
    const controls = [...(currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
    const at = controls.indexOf(target as HTMLElement);
    if (!arrows[key] || altKey || at < 0 || target instanceof HTMLSelectElement) return;
    event.preventDefault();
    controls.at((at + arrows[key]) % controls.length)?.focus();
  };

export const UP_AND_DOWN = { ArrowDown: 1, ArrowUp: -1 };
