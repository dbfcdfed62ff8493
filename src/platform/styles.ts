/**
 * Adds a stylesheet, and returns a function that takes it away. A strict CSP allows a constructed sheet.
 * Safari has none before 16.4, and gets a `<style>`, with the nonce that the page names in a `<meta>`.
 */
export function addStyles(root: Document | ShadowRoot, css: string): () => void {
  if (!root.adoptedStyleSheets) {
    const nonce = document.querySelector<HTMLMetaElement>('meta[name=csp-nonce]')?.content ?? '';
    const style = Object.assign(document.createElement('style'), { nonce, textContent: css });
    ('head' in root ? root.head : root).append(style);
    return () => style.remove();
  }
  // A sheet belongs to the window that made it.
  const { CSSStyleSheet } = (root.ownerDocument ?? (root as Document)).defaultView ?? window;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}

const styled = new WeakSet<HTMLElement>();

/** Gives a Stencil element its stylesheet, and gives it again after a move to another document has taken it away. */
export function keepStyles(element: HTMLElement): void {
  const root = element.shadowRoot!;
  if (styled.has(element) && root.adoptedStyleSheets?.length !== 0) return;
  styled.add(element);
  addStyles(root, (element.constructor as unknown as { style: string }).style);
}
