import type { FigureId } from '../../games/battle-tans/model/figures';
import type { Translate } from '../../core/translate';
import type { Terms } from '../protocol/messages';
import type { LoungeGame } from '../protocol/vocabulary';
import { select, tick } from './dom';
import type { LoungeKey } from './locales/en';

type T = Translate<LoungeKey>;
export type FigureNames = [FigureId, string][];

export function firstTerms(game: LoungeGame): Terms {
  return game === 'four-strength'
    ? { kind: 'four', rules: 'straight' }
    : { kind: 'fastest', count: 1, puzzles: [], weapons: false, live: true };
}

export function describeTerms(t: T, terms: Terms, figures: FigureNames): string[] {
  if (terms.kind === 'four') return [t(terms.rules)];
  const chosen = terms.puzzles.map((id) => figures.find(([other]) => other === id)?.[1] ?? id);
  return [
    t(`${terms.kind}Of`, { count: terms.count }),
    ...chosen,
    t(terms.weapons ? 'weaponsOn' : 'weaponsOff'),
    t(terms.live ? 'liveOn' : 'liveOff'),
  ];
}

export function termsForm(
  t: T,
  terms: Terms,
  figures: FigureNames,
  weaponsAllowed: boolean,
  onChange: (terms: Terms) => void,
): HTMLElement[] {
  const change = (changes: object): void => onChange({ ...terms, ...changes });
  if (terms.kind === 'four') {
    return [
      select(
        'rules',
        t('rules'),
        (['straight', 'classic'] as const).map((rules) => [rules, t(rules)]),
        terms.rules,
        (rules) => change({ rules }),
      ),
    ];
  }
  const kinds = [
    ...[1, 3, 5].map((count) => ['fastest', count] as const),
    ...[3, 5, 7].map((count) => ['match', count] as const),
  ];
  const chooseKind = (value: string): void => {
    const [kind, count] = value.split(' ');
    change({ kind, count: Number(count), puzzles: terms.puzzles.slice(0, Number(count)) });
  };
  // One list for each puzzle chosen so far, and one for the next.
  const lists = Array.from({ length: Math.min(terms.count, terms.puzzles.length + 1) }, (_, index) =>
    select<string>(
      `puzzle${index}`,
      t('puzzle', { number: index + 1 }),
      [['', t('random')], ...figures],
      terms.puzzles[index] ?? '',
      (id) => change({ puzzles: [...new Set(Object.assign([...terms.puzzles], { [index]: id }))].filter(Boolean) }),
    ),
  );
  return [
    select(
      'kind',
      t('game'),
      kinds.map(([kind, count]) => [`${kind} ${count}`, t(`${kind}Of`, { count })]),
      `${terms.kind} ${terms.count}`,
      chooseKind,
    ),
    ...lists,
    ...(weaponsAllowed ? [tick('weapons', t('weaponsOn'), terms.weapons, (weapons) => change({ weapons }))] : []),
    tick('live', t('liveOn'), terms.live, (live) => change({ live })),
  ];
}
