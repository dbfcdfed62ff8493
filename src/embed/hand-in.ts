// Hand in, outside an LMS: a link to the teacher's report, with the record in its fragment, which no server receives.
import type { Collector, HandIn } from '../core/hand-in';
import { isCount, isObject, parseJson } from '../core/json';
import { learnerId } from '../core/learner';
import type { Flag, OptionReader } from '../core/option-reader';
import type { Translate } from '../core/translate';
import { copyField } from '../platform/handouts';
import type { Bar } from './bar';
import type { PageKey } from '../locales/section';
import { qrImage } from './qr';

const DEVICE_KEY = 'fs-hand-in';

/** The device's random number, and the count of its hand-ins with this one. It throws if storage is blocked or full. */
function nextHandIn(): { device: number; sequence: number } {
  const stored = parseJson(localStorage.getItem(DEVICE_KEY) ?? '');
  const next =
    isObject(stored) && isCount(stored.device) && isCount(stored.sequence)
      ? { device: stored.device, sequence: stored.sequence + 1 }
      : { device: crypto.getRandomValues(new Uint32Array(1))[0], sequence: 1 };
  localStorage.setItem(DEVICE_KEY, JSON.stringify({ format: 1, ...next }));
  return next;
}

/** A page that has left the site, as a single file, has no report beside it. Its link can still be pasted into one. */
function reportAddress(): string {
  const inSite = /^(https?|file):$/.test(location.protocol) && /\/embed\/[^/]*$/.test(location.pathname);
  return inSite ? new URL('../report.html', location.href).href : 'report.html';
}

function part<Found extends HTMLElement>(name: string): Found {
  return document.getElementById(`hand-in-${name}`) as Found;
}

function show(t: Translate<PageKey>, found: HandIn | undefined | PageKey): void {
  const link = typeof found === 'object' ? `${reportAddress()}#${found.code}` : '';
  // A camera opens only an address on the web.
  const image = link.startsWith('http') && qrImage(link);
  const advice = typeof found === 'string' ? found : !found ? 'nothingToHandIn' : image ? 'showTeacher' : 'sendTeacher';
  part('title').textContent = typeof found === 'object' ? t('handInFrom', { device: found.label }) : t('handIn');
  part('advice').textContent = t(advice);
  Object.assign(part('qr'), { hidden: !image, alt: t('qrCode'), ...(image && { src: image }) });
  Object.assign(part('link'), { hidden: !link, value: link }).setAttribute('aria-label', t('link'));
  Object.assign(part('copy'), { hidden: !link, textContent: t('copyLink') });
  part('close').textContent = t('close');
  part<HTMLDialogElement>('dialog').showModal();
}

export function offerHandIn(
  collect: Collector,
  options: Map<string, string>,
  { bar, read, t }: { bar: Bar; read: OptionReader; t: Translate<PageKey> },
): void {
  const flag = (name: string): boolean => read.flag(name, options.get(name) as Flag | undefined);
  if (flag('no-storage')) return;
  const activity = {
    profiles: flag('profiles'),
    learner: learnerId(options.get('learner')),
    puzzles: options.get('puzzles') ?? '',
  };
  const gather = (): Parameters<typeof show>[1] => {
    try {
      return collect({ ...activity, ...nextHandIn(), stored: Object.entries(localStorage), date: Date.now() });
    } catch {
      return 'cannotHandIn';
    }
  };
  part('copy').onclick = (): void => {
    part('advice').textContent = t(copyField(part<HTMLInputElement>('link')) ? 'copied' : 'selected');
  };
  part('close').onclick = (): void => part<HTMLDialogElement>('dialog').close();
  bar.offerHandIn(() => show(t, gather()));
}
