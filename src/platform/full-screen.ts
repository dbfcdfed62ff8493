// Safari has these under its own names before 16.4, and an iPhone has none of them.
interface Prefixed {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitRequestFullscreen?(): void;
  webkitExitFullscreen?(): void;
}

export const FULL_SCREEN_EVENTS = ['fullscreenchange', 'webkitfullscreenchange'];

export function canFillScreen(page: Document & Prefixed): boolean {
  return page.fullscreenEnabled ?? !!page.webkitFullscreenEnabled;
}

export function fillsScreen(page: Document & Prefixed): boolean {
  return !!(page.fullscreenElement ?? page.webkitFullscreenElement);
}

export async function fillScreen(element: Element & Prefixed): Promise<void> {
  await (element.requestFullscreen ?? element.webkitRequestFullscreen).call(element);
}

export async function leaveFullScreen(page: Document & Prefixed): Promise<void> {
  if (fillsScreen(page)) await (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
}
