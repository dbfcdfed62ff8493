// The two sheets that go home: a certificate, and a letter.
import { coachOf } from '../../src/art/animals';
import { tidy, withoutBullet } from '../../src/core/typed-text';
import { activityLink } from '../../src/embed/package/activity';
import { qrImage } from '../../src/embed/qr';
import { SKILLS } from '../../src/games/four-strength/model/skills';
import { isOnlyHere, siteAddress } from '../shared/address';
import { coinPicture } from '../shared/board-picture';
import { create } from '../shared/page';
import { drawingPicture } from '../shared/svg';
import { blank, heading, page, type SheetMaker } from './sheet';

const MAX_NAMES = 60;
const MAX_NAME_LENGTH = 60;

export const certificates: SheetMaker = (choices, texts) => {
  const { t } = texts;
  const names = choices.names
    .split('\n')
    .map((line) => tidy(withoutBullet(line)))
    .filter(Boolean);
  if (names.length > MAX_NAMES)
    return { pages: [], warnings: [`That is ${names.length} names. Print up to ${MAX_NAMES} at a time.`] };
  const tooLong = names.findIndex(({ length }) => length > MAX_NAME_LENGTH);
  if (tooLong >= 0)
    return {
      pages: [],
      warnings: [`Name ${tooLong + 1} has over ${MAX_NAME_LENGTH} letters. Give each name its own line.`],
    };
  const certificate = (name: string): HTMLElement =>
    page(
      texts,
      'certificate',
      create('div', { className: 'row' }, ...[1, 2, 3, 4].map(() => coinPicture(1))),
      create('h2', {}, t('certificate')),
      drawingPicture(coachOf('happy'), 'coach'),
      create('p', { className: 'pupil' }, create('bdi', {}, name)),
      create('p', {}, t('certificateFor')),
      create('ul', {}, ...SKILLS.map((skill) => create('li', {}, t(skill)))),
      create('div', { className: 'row' }, blank(t('date')), blank(t('teacher'))),
    );
  return { pages: (names.length ? names : ['']).map(certificate) };
};

/** A link to one activity is kept whole. Any other address names the site. */
function linkHome(typed: string, options: Record<string, string>): string | undefined {
  const site = siteAddress(typed);
  const activity = /embed\/[\w-]+\.html.*/.exec(typed)?.[0];
  return site && (activity ? site + activity : activityLink(site, { tag: 'four-strength', title: '', options }));
}

export const letterHome: SheetMaker = ({ link: typed, rules }, texts) => {
  const { t, lang } = texts;
  const link = linkHome(tidy(typed), { lang, ...(rules === 'classic' && { rules }) });
  const image = link && qrImage(link);
  if (!link || !image)
    return { pages: [], warnings: [link ? 'That link is too long for a QR code.' : 'That is not a web address.'] };
  const paragraphs = (['letterWhat', 'letterHow', 'letterAsk', 'letterPrivacy'] as const).map((key) =>
    create('p', {}, t(key)),
  );
  const letter = page(
    texts,
    'letter',
    heading(t('letterTitle'), drawingPicture(coachOf('happy'), 'coach')),
    create('p', {}, t('letterGreeting')),
    ...paragraphs,
    create('img', { className: 'qr', src: image, alt: t('qrCode') }),
    create('p', { className: 'address', dir: 'ltr' }, link),
    blank(t('teacher')),
  );
  const unreachable =
    'This QR code points at your own computer, which families cannot reach. Give the address where the games are hosted.';
  return { pages: [letter], warnings: isOnlyHere(link) ? [unreachable] : [] };
};
