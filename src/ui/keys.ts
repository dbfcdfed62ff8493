// Keys that a game uses stay in the game, so that a slide deck around it does not act on them too. All others reach the host.

/** Listens for keys. `use` says whether it used one. Keys with Ctrl, Alt or ⌘ are left to the host. */
export function onKeys(element: HTMLElement, use: (event: KeyboardEvent) => boolean): void {
  element.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !use(event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

export function isPressKey({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}

/** Does the focused control itself do something with this key? The path also reaches into the lounge. */
function isUsedByControl(event: KeyboardEvent): boolean {
  const { key } = event;
  const control = event.composedPath()[0] as Element;
  if (control.matches('textarea, select, input:not([type=radio])')) return !/^(Tab|Escape|F\d+)$/.test(key);
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (control.matches('button') && isPressKey(event)) return true;
  if (control.matches('input') && /^(Arrow| $)/.test(key)) return true;
  const page = control.closest('[part=dialog]');
  return !!page && page.scrollHeight > page.clientHeight && /^(ArrowUp|ArrowDown|Page|Home|End| $)/.test(key);
}

export function keepControlsKeys(box: HTMLElement): void {
  for (const type of ['keydown', 'keypress', 'keyup'] as const)
    box.addEventListener(type, (event) => isUsedByControl(event) && event.stopPropagation());
}
