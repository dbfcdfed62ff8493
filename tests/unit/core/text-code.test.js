import fc from 'fast-check';
import { parseCode, printCode } from '../../../src/core/text-code';
import { forAll } from '../../support/property';

const BODY = Array.from({ length: 60 }, (_, index) => (index * 7) % 32);
const CODE = printCode('FSF', BODY);
const OLDER = printCode('FSF', BODY.slice(5));
const SIGNATURE = 'Best wishes from all of us in Class 4B, and see you on Monday. Sent from my tablet';

const WRAPPINGS = Object.entries({
  'a greeting': (code) => `Hello! Here is my code: ${code}`,
  'a signature': (code) => `${code}\n\n${SIGNATURE}`,
  'an Arabic message': (code) => `مرحبا، هذا رمزي ${code} شكرا جزيلا وإلى اللقاء يوم الاثنين`,
  'a quoted reply': (code) => `Thanks!\n\nOn 3 May you wrote:\n> ${code.replace(/(.{24})/g, '$1\n> ')}\n> ${SIGNATURE}`,
  'a link': (code) => `https://school.example/four-strength.html?code=${encodeURIComponent(code)}&lang=de`,
  "a mail filter's link": (code) =>
    `https://filter.example/?url=${encodeURIComponent(`https://school.example/#code=${encodeURIComponent(code)}`)}&id=7`,
  'talk of codes': (code) => `It starts with FSF1, you said. ${code}`,
});

describe.each(WRAPPINGS)('inside %s', (_, wrap) => {
  test('any code is found', () => {
    forAll(50, fc.array(fc.nat(31), { maxLength: 200, size: 'max' }), fc.boolean(), (body, lower) => {
      const code = printCode('FSF', body);
      expect(parseCode('FSF', wrap(lower ? code.toLowerCase() : code))).toEqual(body);
    });
  });

  test('a cut or mistyped code keeps its cause', () => {
    for (let at = 6; at < CODE.length; at++) {
      if (CODE[at] === ' ') continue;
      const mistyped = CODE.slice(0, at) + (CODE[at] === '7' ? '8' : '7') + CODE.slice(at + 1);
      const causes = [CODE.slice(0, at), mistyped].map((code) => parseCode('FSF', wrap(code)).refused);
      expect([at, ...causes]).toEqual([at, 'code-cut', 'code-mistyped']);
    }
  });

  test("a newer code, or another game's, keeps its cause", () => {
    expect(parseCode('FSF', wrap(CODE.replace('FSF1', 'FSF2'))).refused).toBe('code-newer');
    expect(parseCode('FSK', wrap(CODE)).refused).toBe('code-invalid');
  });
});

test('an older code further down never opens in place of the first', () => {
  const reply = (code) => parseCode('FSF', `${code}\n\nYou wrote:\n> ${OLDER}`);
  expect([reply(CODE), reply(CODE.slice(0, 40)).refused]).toEqual([BODY, 'code-cut']);
});

test('a subject line with the start of the code does not hide the whole one', () => {
  expect(parseCode('FSF', `Subject: ${CODE.slice(0, 30)}…\nHello, ${CODE}`)).toEqual(BODY);
});

test('any text around a code leaves it whole', () => {
  const text = fc.string({ unit: 'grapheme' });
  forAll(200, text, text, (before, after) => expect(parseCode('FSF', `${before}\n${CODE}\n${after}`)).toEqual(BODY));
});
