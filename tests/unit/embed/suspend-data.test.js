import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { decodeSuspendData, encodeSuspendData, MAX_INFLATED_BYTES } from '../../../src/embed/scorm/suspend-data';
import { openSuspendData, SuspendStorage } from '../../../src/embed/scorm/suspend-storage';
import { LARGEST_SAVES } from '../../support/largest-saves';
import { forAll, thrownBy } from '../../support/property';

test('any records come back, from base64url', () => {
  forAll(200, fc.dictionary(fc.string(), fc.string({ unit: 'binary' })), (records) => {
    expect(encodeSuspendData(records)).toMatch(/^[\w-]+$/);
    expect(decodeSuspendData(encodeSuspendData(records))).toEqual(records);
  });
});

test('format 1 opens', () => {
  expect(
    decodeSuspendData(
      'fs1_q1bKTSxJzlCyUqqOUUrLLwLyYpSsDHVilDJTgIwYpcQYJSCnOLWktADIByoqKs1JLQZLFZcUJWamZwA11AKV5OaXgcWjTXRMYmuVagE',
    ),
  ).toEqual({ match: '{"format":1,"id":"a","setup":{"rules":"straight"},"moves":[4,4]}' });
});

const NOTES = { summary: '[1,100,250]', stamp: 'mjkl0abc-1ekf.9999' };
const storageOf = (data = '', limit = 4096) =>
  new SuspendStorage(openSuspendData(data, limit).records, limit, () => {});

test.each(Object.entries(LARGEST_SAVES))('the largest save of %s fits 4,096 characters', (_, records) => {
  const storage = storageOf();
  for (const [name, text] of Object.entries(records())) storage.setItem(`x:["a",""]:${name}`, text);
  expect(decodeSuspendData(storage.encode(NOTES))).toEqual({ ...records(), ...NOTES });
});

test('whatever is accepted fits, though most writes are only estimated', () => {
  const edit = fc.tuple(fc.constantFrom('match', 'scores'), fc.nat(300), fc.string({ unit: 'binary', maxLength: 30 }));
  forAll(100, fc.array(edit, { minLength: 30, maxLength: 60 }), (edits) => {
    const storage = storageOf('', 700);
    for (const [name, at, added] of edits) {
      const text = storage.getItem(`]:${name}`) ?? '';
      thrownBy(() => storage.setItem(`]:${name}`, text.slice(0, at) + added + text.slice(at)));
      expect(encodeSuspendData({ ...storage.records, ...NOTES }).length).toBeLessThanOrEqual(700);
    }
  });
});

test('unreadable data is set aside, and what does not fit is refused without harm', () => {
  const storage = storageOf('rubbish');
  storage.setItem('x:["a",""]:scores', '1');
  expect(() => storage.setItem('x:["a",""]:match', randomBytes(4000).toString('hex'))).toThrow(/quota/);
  expect([storage.records, storage.getItem('x:["b",""]:scores')]).toEqual([
    { unreadable: 'rubbish', scores: '1' },
    '1',
  ]);
});

test('data that inflates past the limit is neither opened nor written', () => {
  const ofSize = (bytes) => ({ a: 'x'.repeat(bytes - '{"a":""}'.length) });
  expect(decodeSuspendData(encodeSuspendData(ofSize(MAX_INFLATED_BYTES)))).toEqual(ofSize(MAX_INFLATED_BYTES));
  expect(openSuspendData(encodeSuspendData(ofSize(MAX_INFLATED_BYTES + 1)), 64_000).damaged).toBe(true);
  expect(() => storageOf('', 64_000).setItem(']:a', ofSize(MAX_INFLATED_BYTES + 1).a)).toThrow(/quota/);
});
