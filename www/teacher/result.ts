import { activityFrame, activityLink, activitySnippet, type Activity } from '../../src/embed/package/activity';
import type { ScormVersion } from '../../src/embed/scorm/dialects';
import { siteAddress } from '../shared/address';
import { downloadActivity } from '../shared/download';
import { byId, copyFrom, fillList } from '../shared/page';
import { qrImage } from '../../src/embed/qr';
import type { Platform, Route } from './platforms';
import { addressWarnings } from './warnings';

const TEXTS: Partial<Record<Route, (site: string, activity: Activity) => string>> = {
  snippet: activitySnippet,
  iframe: activityFrame,
  link: activityLink,
};

/** Shows the one thing that a platform needs, with its steps. `faults` hold it back. */
export function showResult(activity: Activity, { route, steps }: Platform, faults: string[]): void {
  const [output, status, qr] = [byId<HTMLTextAreaElement>('output'), byId('done'), byId<HTMLImageElement>('qr')];
  const [copy, save] = [byId<HTMLButtonElement>('copy'), byId<HTMLButtonElement>('download')];
  const write = TEXTS[route];
  const site = siteAddress(byId<HTMLInputElement>('site').value.trim());
  const blockers = [...faults, ...(write && !site ? ['The address below is not a web address.'] : [])];

  byId('result').hidden = false;
  byId('text-result').hidden = byId('hosting').hidden = !write;
  // A course knows who is playing. Everywhere else the save belongs to the browser.
  byId('sharing').hidden = route === '1.2' || route === '2004';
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
    status.textContent = await downloadActivity(activity, route as ScormVersion | 'file');
  };
}
