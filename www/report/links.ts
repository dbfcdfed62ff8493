// Finds the hand-ins in whatever the teacher has pasted. No DOM.
import { isRefused } from '../../src/core/errors';
import { MAX_CODE_LENGTH, type CodeProblem } from '../../src/core/text-code';
import { HAND_IN_KIND, readHandIn } from '../../src/games/four-strength/hand-in/code';
import type { HandIn } from '../../src/games/four-strength/hand-in/record';

const MAX_PASTE_LENGTH = 500_000;
const MAX_LINKS = 500;

const CAUSES: Record<CodeProblem, string> = {
  'code-invalid': 'it is not a hand-in from Four Strength',
  'code-cut': 'part of it is missing. Ask for it again',
  'code-mistyped': 'it was changed on the way. Ask for it again',
  'code-too-long': `it is over ${MAX_CODE_LENGTH.toLocaleString('en')} characters long`,
  'code-newer': 'it is from a newer version of the game',
};

/** A link's fragment, also where a mail filter has escaped its #, or else a bare code. */
const LINK_START = new RegExp(`report\\.html(?:#|%(?:25)*23)|\\s#?(?=${HAND_IN_KIND}\\d)`, 'gi');

/** A good link is read whatever its neighbours are. Each bad one gets a sentence. */
export function readLinks(text: string): { handIns: HandIn[]; faults: string[] } {
  if (text.length > MAX_PASTE_LENGTH)
    return { handIns: [], faults: ['That text is too long. Paste fewer links at a time.'] };
  // A mail program may wrap a line just after the #.
  const pieces = `\n${text}`
    .replace(/#\s+(?=fsr\d)/gi, '#')
    .split(LINK_START)
    .slice(1);
  if (!pieces.length)
    return { handIns: [], faults: ['There is no hand-in link in that text. One has “report.html#FSR” in it.'] };
  if (pieces.length > MAX_LINKS)
    return { handIns: [], faults: [`That is over ${MAX_LINKS} links. Paste fewer at a time.`] };

  const results = pieces.map((piece) => {
    const isOversized = /^\S*/.exec(piece)![0].length > MAX_CODE_LENGTH;
    // What follows a link may be a long thread of mail, and ends with the address of the next.
    return readHandIn(isOversized ? piece : piece.slice(0, MAX_CODE_LENGTH).replace(/\s\S*:\/\/\S*$/, ''));
  });
  const which = (at: number): string => (pieces.length > 1 ? `Link ${at + 1}` : 'The link');
  return {
    handIns: results.filter((result): result is HandIn => !isRefused(result)),
    faults: results.flatMap((result, at) =>
      isRefused(result) ? `${which(at)} was left out, because ${CAUSES[result.refused as CodeProblem]}.` : [],
    ),
  };
}
