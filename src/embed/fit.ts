import { fillsScreen, FULL_SCREEN_EVENTS } from '../platform/full-screen';
import { barPlace, heightToUse, type View } from './room';

/** The frames around this page, from the nearest, for as long as they share its origin. */
function framesAround(): Element[] {
  const frames = [];
  for (let frame = frameElement; frame; frame = frame.ownerDocument.defaultView!.frameElement) frames.push(frame);
  return frames;
}

function ancestorsOf({ parentElement }: Element): Element[] {
  return parentElement ? [parentElement, ...ancestorsOf(parentElement)] : [];
}

/** Where a frame's content would start if nothing were scrolled, so that scrolling changes no size. */
function unscrolledTop(frame: Element): number {
  let top = frame.getBoundingClientRect().top + frame.clientTop;
  for (const element of [frame, ...ancestorsOf(frame)]) {
    top += element.scrollTop;
    if (getComputedStyle(element).position === 'fixed') break;
  }
  return top;
}

function viewThrough(frames: Element[]): View {
  const view = { aboveFold: Infinity, window: Infinity };
  let top = 0;
  for (const frame of frames) {
    const page = frame.ownerDocument;
    if (fillsScreen(page)) break;
    // Unlike innerHeight, this stays the same while a phone's address bar slides away.
    const { clientHeight } = page.scrollingElement ?? page.documentElement;
    top += unscrolledTop(frame);
    view.aboveFold = Math.min(view.aboveFold, clientHeight - top);
    view.window = Math.min(view.window, clientHeight);
  }
  return view;
}

/**
 * Places the bar and, in an LMS, keeps the page within the part of its frame that is in view.
 * Nothing that is set here changes anything that is measured here, so it cannot loop.
 */
export function fitPage({ inLms }: { inLms: boolean }): void {
  const frames = inLms ? framesAround() : [];
  const fit = (): void => {
    const height = heightToUse(innerWidth, innerHeight, viewThrough(frames));
    document.body.style.maxHeight = height < innerHeight ? `${height}px` : '';
    document.body.dataset.bar = barPlace(innerWidth, height, inLms);
  };
  fit();
  for (const type of ['resize', ...FULL_SCREEN_EVENTS]) addEventListener(type, fit);
  if (!frames.length) return;

  // An LMS may go on building its page, and what it adds above the frame makes one of the frame's ancestors grow.
  const observer = new ResizeObserver(fit);
  const parents = frames.map((frame) => frame.ownerDocument.defaultView!);
  for (const element of frames.flatMap(ancestorsOf)) observer.observe(element);
  for (const parent of parents) parent.addEventListener('resize', fit);
  addEventListener('pagehide', () => {
    observer.disconnect();
    for (const parent of parents) parent.removeEventListener('resize', fit);
  });
}
