function deepFocus({ activeElement }: DocumentOrShadowRoot): HTMLElement | null {
  return activeElement?.shadowRoot ? deepFocus(activeElement.shadowRoot) : (activeElement as HTMLElement | null);
}

/** The focus follows the lounge's pages, and is never taken from the host's page. */
export class PageFocus {
  private page?: string;
  private turned = false;
  private focused?: HTMLElement | null;
  private opener?: HTMLElement | null;

  /** Before `page` is drawn, which may remove the focused control. */
  remember(root: ShadowRoot, page?: string): void {
    this.focused = deepFocus(root);
    this.turned = page !== this.page;
    if (!this.page) this.opener = this.focused;
    this.page = page;
  }

  restore(root: ShadowRoot): void {
    if (!this.focused) return;
    const next = this.page ? root.querySelector<HTMLElement>('[part=dialog]') : this.opener;
    if (this.turned) next?.focus({ preventScroll: true });
    if (!root.activeElement) root.querySelector<HTMLElement>('[role=status]')!.focus({ preventScroll: true });
  }
}
