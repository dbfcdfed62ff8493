import { timeoutSignal } from '../../platform/timeout';

const PATIENCE_MS = 30_000;

/**
 * Runs a commit, and finds out whether its data arrived. When Moodle's own request fails, it hands the data to
 * `sendBeacon` and answers "true", whatever becomes of it. So, for the length of this one call, a beacon to the LMS
 * goes out as the same request through `fetch`, which tells the outcome.
 */
export async function checkDelivery(lmsWindow: Window, commit: () => boolean): Promise<boolean> {
  const { navigator, document, origin } = lmsWindow;
  const { sendBeacon } = navigator;
  const deliveries: Promise<boolean>[] = [];
  navigator.sendBeacon = (url, body): boolean => {
    const target = new URL(url, document.baseURI);
    if (target.origin !== origin) return sendBeacon.call(navigator, url, body);
    const signal = timeoutSignal(PATIENCE_MS);
    const request = lmsWindow.fetch(target, { method: 'POST', body, keepalive: true, signal });
    // A redirect leads to the login page.
    deliveries.push(request.then(({ ok, redirected }) => ok && !redirected).catch(() => false));
    return true;
  };
  // An LMS that sends in the background answers "true" offline too.
  const accepted = commit() && navigator.onLine;
  navigator.sendBeacon = sendBeacon;
  return accepted && (await Promise.all(deliveries)).every(Boolean);
}
