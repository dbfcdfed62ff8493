import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { decodeSuspendData, encodeSuspendData, SuspendStorage } from '../../../src/embed/scorm/suspend-data';
import { LARGEST_SAVES } from '../../support/largest-saves';
import { forAll } from '../../support/property';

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

test.each(Object.entries(LARGEST_SAVES))('the largest save of %s fits 4,096 characters', (_, records) => {
  expect(encodeSuspendData(records()).length).toBeLessThanOrEqual(4096);
});

test('unreadable data is set aside, and what does not fit is refused without harm', () => {
  const written = [];
  const storage = new SuspendStorage('rubbish', 4096, (data) => written.push(decodeSuspendData(data)));
  storage.setItem('x:["a",""]:scores', '1');
  expect(() => storage.setItem('x:["a",""]:match', randomBytes(4000).toString('hex'))).toThrow(/quota/);
  expect([written, storage.getItem('x:["b",""]:scores')]).toEqual([[{ unreadable: 'rubbish', scores: '1' }], '1']);
});
