export const OFFENCE_CARDS = ['pass', 'shot-left', 'shot-right'] as const;
export const DEFENCE_CARDS = ['intercept', 'block-left', 'block-right'] as const;
export const CARDS = [...OFFENCE_CARDS, ...DEFENCE_CARDS];

export type Card = (typeof CARDS)[number];

/** A side's 42 cards. */
export const DECK: Card[] = CARDS.flatMap((card) => Array<Card>(card === 'pass' ? 17 : 5).fill(card));

/** The referee's cards, which both sides share. */
export const FREE_KICKS = 5;

/** One side's cards. The deck has no order: a draw picks from it by chance. */
export interface Cards {
  hand: Card[];
  deck: Card[];
  discards: Card[];
  freeKicks: number;
}

function without(cards: Card[], card: Card): Card[] {
  const at = cards.indexOf(card);
  return cards.filter((_, index) => index !== at);
}

function draw(cards: Cards, random: () => number, kinds: readonly Card[] = CARDS): Cards {
  const [deck, discards] = cards.deck.length ? [cards.deck, cards.discards] : [cards.discards, []];
  const choices = deck.filter((card) => kinds.includes(card));
  const card = choices[Math.floor(random() * choices.length)];
  return { ...cards, hand: [...cards.hand, card], deck: without(deck, card), discards };
}

/** Four offence cards and two defence cards, from a whole deck. */
export function deal(freeKicks: number, random: () => number): Cards {
  let cards: Cards = { hand: [], deck: DECK, discards: [], freeKicks };
  for (let count = 0; count < 6; count++) cards = draw(cards, random, count < 4 ? OFFENCE_CARDS : DEFENCE_CARDS);
  return cards;
}

/** Discards a card and draws another. */
export function replace(cards: Cards, card: Card, random: () => number): Cards {
  return draw({ ...cards, hand: without(cards.hand, card), discards: [...cards.discards, card] }, random);
}
