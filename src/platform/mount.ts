import { watchPlaceholders } from './placeholders';

/** The attributes that a defined game reads. */
export function attributesOf(tag: string): string[] {
  const { observedAttributes } = customElements.get(tag) as unknown as { observedAttributes: string[] };
  // Stencil also lists each watched property under its own name, which is no attribute.
  return [...observedAttributes.filter((name) => name === name.toLowerCase()), 'lang'];
}

/** Puts a game into each `<div data-TAG>`, now and later, for editors that delete unknown elements. */
export function mountPlaceholders(tag: string): void {
  // Only these are copied: `data-onclick` must not get past a sanitiser as `onclick`.
  const options = attributesOf(tag).map((name) => `data-${name}`);

  watchPlaceholders(tag, options, (placeholder) => {
    const game = placeholder.querySelector(tag) ?? document.createElement(tag);
    for (const option of options) {
      const [name, value] = [option.slice('data-'.length), placeholder.getAttribute(option)];
      if (value === null) game.removeAttribute(name);
      else if (value !== game.getAttribute(name)) game.setAttribute(name, value);
    }
    if (placeholder.lastChild !== game) placeholder.replaceChildren(game);
  });
}
