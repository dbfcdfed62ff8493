// A browser's translator swaps text nodes for its own. Stencil would then go on updating the old ones, which nobody sees.

function swap(parent: Node, out: NodeList, back: NodeList, before: Node | null): void {
  out.forEach((node) => node.parentNode === parent && parent.removeChild(node));
  back.forEach((node) => parent.insertBefore(node, before?.parentNode === parent ? before : null));
}

/** Equal before and after a render that left an element's children and their words alone. */
function contentsOf(parent: Node): unknown[] {
  return [...parent.childNodes].flatMap((node) => [node, node.nodeValue]);
}

/** Lets each render work on the game's own nodes. Translations of whatever it did not change are then put back. */
export class TranslationKeeper {
  private edits: MutationRecord[] = [];
  private contents = new Map<Node, unknown[]>();
  private readonly observer = new MutationObserver((records) => this.edits.push(...records));

  constructor(private readonly element: HTMLElement) {}

  beforeRender(): void {
    this.edits.push(...this.observer.takeRecords());
    this.observer.disconnect();
    for (const { target, addedNodes, removedNodes, nextSibling } of this.edits.slice().reverse())
      swap(target, addedNodes, removedNodes, nextSibling);
    this.contents = new Map(this.edits.map(({ target }) => [target, contentsOf(target)]));
  }

  afterRender(): void {
    const unchanged = new Set<Node>();
    this.contents.forEach((before, parent) => {
      const after = contentsOf(parent);
      if (before.length === after.length && before.every((item, index) => item === after[index])) unchanged.add(parent);
    });
    const kept = this.edits.filter(({ target }) => unchanged.has(target));
    for (const { target, addedNodes, removedNodes, nextSibling } of kept)
      swap(target, removedNodes, addedNodes, nextSibling);
    this.edits = kept.filter(({ target }) => target.isConnected);
    this.observer.observe(this.element.shadowRoot!.querySelector('.box')!, { subtree: true, childList: true });
  }
}
