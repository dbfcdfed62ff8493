import fc from 'fast-check';
import { replay } from '../../../src/core/match';
import { Save } from '../../../src/core/save';
import { countOnce, EMPTY_TALLY } from '../../../src/core/tally';
import { fourStrength } from '../../../src/games/four-strength/model/game';
import { forAll } from '../../support/property';

function open(items, { full = () => false } = {}) {
  const storage = {
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      if (full(key)) throw new DOMException('', 'QuotaExceededError');
      items[key] = value;
    },
  };
  const save = new Save(fourStrength, storage, 's');
  save.read();
  return save;
}

const SCORES = '{"format":1,"totals":{"ties":3},"counted":[]}';
const match = replay(fourStrength, 'a', { rules: 'straight' }, [4]);

test('whatever one record holds, nothing throws, its text survives and the others open', () => {
  const nearly = fc.dictionary(fc.constantFrom('id', 'setup', 'moves', 'choices', 'canceled'), fc.jsonValue());
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.tuple(nearly, fc.integer({ min: -1, max: 3 })).map(([fields, format]) => JSON.stringify({ format, ...fields })),
  );
  forAll(1500, text, (rubbish) => {
    const items = { 's:match': rubbish, 's:preferences': rubbish, 's:scores': SCORES };
    const save = open(items);
    save.match.set(match);
    save.flush();
    expect(save.scores.value.totals).toEqual({ ties: 3 });
    expect([items['s:match'], items['s:match:unreadable']]).toContain(rubbish);
  });
});

test('an unreadable record stays in place until there is room to set it aside', () => {
  const items = { 's:match': 'rubbish' };
  let full = true;
  const save = open(items, { full: (key) => full && key.includes('unreadable') });
  save.match.set(match);
  save.flush();
  expect([items, save.blocked]).toEqual([{ 's:match': 'rubbish' }, 'storage-full']);
  full = false;
  save.flush();
  expect([items['s:match:unreadable'], open(items).match.value, save.blocked]).toEqual(['rubbish', match, undefined]);
});

test('new damage does not replace what was set aside before', () => {
  const items = { 's:match': 'second', 's:match:unreadable': 'first' };
  open(items);
  open(items);
  expect(items).toEqual({ 's:match': 'second', 's:match:unreadable': 'first', 's:match:unreadable2': 'second' });
});

test('a newer record is left alone, however long it is', () => {
  const newer = `{"format":2,"more":"${'x'.repeat(100_000)}"}`;
  const items = { 's:match': newer };
  const save = open(items);
  save.match.set(match);
  save.flush();
  expect([items, save.blocked]).toEqual([{ 's:match': newer }, 'save-newer']);
});

test('a match counts once', () => {
  const once = countOnce(EMPTY_TALLY, 'a', ['ties']);
  expect(countOnce(countOnce(once, 'b', ['ties']), 'a', ['ties']).totals).toEqual({ ties: 2 });
});
