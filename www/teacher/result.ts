import {
  activityFrame,
  activityLink,
  activityPage,
  activitySnippet,
  type Activity,
} from '../../src/embed/package/activity';
import { scormFileName, scormPackage } from '../../src/embed/package/scorm-package';
import { byId, copyFrom, create, fillList } from '../shared/page';
import { qrImage } from '../shared/qr';
import type { Platform, Route } from './platforms';
import { addressWarnings } from './warnings';

const TEXTS: Partial<Record<Route, (site: string, activity: Activity) => string>> = {
  snippet: activitySnippet,
  iframe: activityFrame,
  link: activityLink,
};

/** The folder that a typed address names; undefined if it is no web address. */
function siteAddress(typed: string): string | undefined {
  if (!typed) return new URL('.', location.href).href;
  if (/^([a-z]+:\/\/)?[^/]*\s/i.test(typed)) return undefined;
  try {
    const url = new URL(typed.includes('://') ? typed : `https://${typed}`);
    const folder = url.pathname.replace(/(embed\/)?[^/]*\.html$/, '').replace(/\/?$/, '/');
    return /^https?:$/.test(url.protocol) ? url.origin + folder : undefined;
  } catch {
    return undefined;
  }
}

async function download(activity: Activity, route: Route): Promise<string> {
  const response = await fetch(`embed/${activity.tag}.html`);
  if (!response.ok) throw new Error(response.statusText);
  const page = await response.text();
  const stem = activity.title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || activity.tag;
  const [name, content] =
    route === '1.2' || route === '2004'
      ? [scormFileName(stem, route), scormPackage(page, activity, route) as Uint8Array<ArrayBuffer>]
      : [`${stem}.html`, activityPage(page, activity)];
  create('a', { download: name, href: URL.createObjectURL(new Blob([content])) }).click();
  return name;
}

/** Shows the one thing that a platform needs, with its steps. `faults` hold it back. */
export function showResult(activity: Activity, { route, steps }: Platform, faults: string[]): void {
  const [output, status, qr] = [byId<HTMLTextAreaElement>('output'), byId('done'), byId<HTMLImageElement>('qr')];
  const [copy, save] = [byId<HTMLButtonElement>('copy'), byId<HTMLButtonElement>('download')];
  const write = TEXTS[route];
  const site = siteAddress(byId<HTMLInputElement>('site').value.trim());
  const blockers = [...faults, ...(write && !site ? ['The address below is not a web address.'] : [])];

  byId('result').hidden = false;
  byId('text-result').hidden = byId('hosting').hidden = !write;
  save.hidden = !!write;
  copy.disabled = save.disabled = blockers.length > 0;
  output.value = write && !blockers.length ? write(site!, activity) : '';
  status.textContent = '';
  fillList(byId('steps'), steps);

  const wantsQr = route === 'link' && !!output.value;
  const image = wantsQr ? qrImage(output.value) : undefined;
  qr.hidden = !image;
  if (image) qr.src = image;
  fillList(byId('address-warnings'), [
    ...blockers,
    ...(write && site ? addressWarnings(site) : []),
    ...(wantsQr && !image ? ['This link is too long for a QR code. Share the link itself.'] : []),
  ]);

  copy.onclick = (): Promise<void> => copyFrom(output, status);
  save.textContent = route === 'file' ? 'Download the game' : `Download the SCORM ${route} package`;
  save.onclick = async (): Promise<void> => {
    status.textContent = await download(activity, route).then(
      (name) => `${name} is in your downloads.`,
      () => 'The game could not be fetched. Open this page from its web address, check the connection, and try again.',
    );
  };
}
