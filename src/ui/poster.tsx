import { h, type VNode } from '@stencil/core';
import { canFillScreen, fillScreen, fillsScreen, FULL_SCREEN_EVENTS, leaveFullScreen } from '../platform/full-screen';
import { fitOf } from './box';
import { Button } from './button';
import { EXPAND_ICON, SHRINK_ICON } from './icons';
import type { Content, Draws, Send } from './view';

/** Only the top layer escapes an ancestor that is transformed or clips. Escape, or Smaller, brings the box back. */
function fillWindow(box: Element, send: Send): void {
  const layer = box.ownerDocument.createElement('dialog');
  layer.onclose = (): void => {
    layer.replaceWith(box);
    send({ type: 'boxed', size: 'given', fleeting: true });
  };
  box.replaceWith(layer);
  layer.append(box);
  layer.showModal();
  box.querySelector<HTMLElement>('[part~=expand-button]')?.focus();
}

/** The whole screen if that is allowed; else the whole window; and from a frame that is too small itself, a tab of its own. */
function expand(button: Element, send: Send): void {
  const box = button.closest('.box')!;
  const page = box.ownerDocument;
  const window = page.defaultView!;
  const isTiny = fitOf(window.innerWidth, window.innerHeight).shape === 'tiny';
  if (canFillScreen(page) || !isTiny) {
    send({ type: 'boxed', size: 'expanded', fleeting: true });
    if (canFillScreen(page)) fillScreen(box).catch(() => fillWindow(box, send));
    else fillWindow(box, send);
  } else if (window.parent === window || !window.open(window.location.href)) {
    send({ type: 'boxed', size: 'stuck', fleeting: true });
  }
}

/** Escape leaves full screen without a word to the page. */
export function watchFullScreen(box: HTMLElement, send: Send): void {
  for (const type of FULL_SCREEN_EVENTS)
    box.addEventListener(
      type,
      () => fillsScreen(box.ownerDocument) || send({ type: 'boxed', size: 'given', fleeting: true }),
    );
}

/** What a box that is too small to play in shows. */
export function Poster({ t, size, send, art }: Draws<'size'> & { art: Content }): VNode {
  return (
    <div key="poster" class="small-poster">
      <div>{art}</div>
      <div>
        <b role="status">{t(size === 'stuck' ? 'tooSmall' : 'title')}</b>
        <Button
          name="expand"
          icon={EXPAND_ICON}
          label={t('expand')}
          primary
          onPress={(button) => expand(button, send)}
        />
      </div>
    </div>
  );
}

export function ShrinkButton({ t, send }: Draws): VNode {
  const shrink = (button: Element): void => {
    send({ type: 'boxed', size: 'given', fleeting: true });
    button.closest('dialog')?.close();
    void leaveFullScreen(button.ownerDocument);
  };
  return <Button name="shrink" icon={SHRINK_ICON} label={t('shrink')} onPress={shrink} />;
}
