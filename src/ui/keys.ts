/** Listens for keys. `use` says whether it used one. Keys with Ctrl, Alt or ⌘ are left to the host. */
export function onKeys(element: HTMLElement, use: (event: KeyboardEvent) => boolean): void {
  element.addEventListener('keydown', (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && use(event)) event.preventDefault();
  });
}

export function isPressKey({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}
