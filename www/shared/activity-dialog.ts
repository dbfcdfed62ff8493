import { activityLink, type Activity } from '../../src/embed/package/activity';
import { qrImage } from '../../src/embed/qr';
import { isOnlyHere, siteAddress } from './address';
import { downloadActivity } from './download';
import { button, copyFrom, create, liveText } from './page';
import type { Texts } from './texts';

/** Shows every way to give pupils one activity: a QR code, its link, a SCORM package and a file. */
export function showActivity(activity: Activity, { t }: Texts): void {
  const link = activityLink(siteAddress()!, activity);
  const image = qrImage(link);
  const status = liveText();
  const field = create('textarea', { value: link, readOnly: true, rows: 2, dir: 'ltr' });
  field.setAttribute('aria-label', t('link'));
  const download = (route: '1.2' | 'file') => async (): Promise<void> => {
    status.textContent = await downloadActivity(activity, route);
  };

  const dialog: HTMLDialogElement = create(
    'dialog',
    { className: 'activity', onclose: () => dialog.remove() },
    create(
      'header',
      {},
      create('h2', { id: 'activity-title' }, activity.title),
      button(t('close'), () => dialog.close()),
    ),
    create('ul', { className: 'warnings' }, ...(isOnlyHere(link) ? [create('li', {}, t('onlyHere'))] : [])),
    ...(image ? [create('img', { className: 'qr', src: image, alt: t('qrCode') })] : []),
    field,
    create(
      'p',
      { className: 'row' },
      button(t('copy'), () => copyFrom(field, status)),
      create('a', { className: 'button', href: link, target: '_blank' }, t('openHere')),
      button(t('scormPackage'), download('1.2')),
      button(t('offlineFile'), download('file')),
    ),
    status,
  );
  dialog.setAttribute('aria-labelledby', 'activity-title');
  document.body.append(dialog);
  dialog.showModal();
}
