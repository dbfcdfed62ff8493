import { isRefused, type Result } from '../src/core/errors';
import { readQuery } from '../src/embed/query';
import { columnOf, rowOf, RULES, type Rules } from '../src/games/four-strength/model/board';
import { parsePosition, readRules } from '../src/games/four-strength/model/notation';
import { canFillScreen, fillScreen, fillsScreen, leaveFullScreen } from '../src/platform/full-screen';
import { showActivity } from './shared/activity-dialog';
import { boardPicture, coinPicture } from './shared/board-picture';
import { byId, copyFrom, pageLink } from './shared/page';
import { losesAnyway } from './shared/solution';
import { languageOptions, textsIn, type Texts } from './shared/texts';
import { gameBehind } from './whiteboard/game-behind';
import { wireGrid } from './whiteboard/grid';
import { PARAMETERS, parametersOf, readSteps } from './whiteboard/link';
import { emptyPicture, foursOn, withOtherTurn, withTool, type Picture, type Tool } from './whiteboard/picture';
import { revealAnswer, revealThreats, revealTurningPoint, whyNot, type Revealed } from './whiteboard/reveal';

interface Lesson {
  steps: Picture[];
  at: number;
}

const [rulesChoice, langChoice] = ['rules', 'lang'].map(byId<HTMLSelectElement>);
const shared = byId<HTMLInputElement>('shared');
const cells = wireGrid(byId('grid'), (cell) => change(withTool(shown(), chosenTool(), cell, rules())));
let lesson: Lesson = { steps: [emptyPicture()], at: 0 };
type Reveal = 'threats' | 'answer';
let revealed: { name: Reveal; show(texts: Texts): Revealed } | undefined;

const rules = (): Rules => rulesChoice.value as Rules;
const shown = (): Picture => lesson.steps[lesson.at];
const chosenTool = (): Tool => document.querySelector<HTMLInputElement>('[name=tool]:checked')!.value as Tool;

function showWords(): void {
  const { t, lang, dir } = textsIn(langChoice.value);
  Object.assign(byId('stage'), { lang, dir });
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]'))
    node.textContent = t(node.dataset.text as 'back');
  byId('grid').setAttribute('aria-label', t('board'));
}

/** `remark` replaces what would be said about the board. */
function draw(remark?: string): void {
  const texts = textsIn(langChoice.value);
  const { t } = texts;
  const picture = shown();
  const { board, next, marks } = picture;
  const fours = foursOn(board, rules());
  const { words, ...drawn }: Revealed = revealed?.show(texts) ?? { words: fours.length ? t('four') : '' };

  byId('picture').replaceChildren(boardPicture({ board, marks, fours, ...drawn }));
  cells.forEach((element, cell) => {
    const content = [t(board[cell] ? `side${board[cell]}` : 'empty'), ...(marks.includes(cell) ? [t('isMarked')] : [])];
    element.setAttribute(
      'aria-label',
      t('cell', { column: columnOf(cell), row: rowOf(cell), content: content.join(', ') }),
    );
  });
  byId('turn').replaceChildren(coinPicture(next), t(`turn${next}`));
  byId('words').textContent = remark ?? words;
  for (const name of ['threats', 'answer']) byId(name).setAttribute('aria-pressed', String(revealed?.name === name));
  // Not `disabled`, which would drop the keyboard's focus at either end.
  byId('back').setAttribute('aria-disabled', String(!lesson.at));
  byId('forward').setAttribute('aria-disabled', String(lesson.at === lesson.steps.length - 1));

  // The address shows this step. All the steps lie beside it in the history, for a reload.
  history.replaceState(
    lesson,
    '',
    pageLink('whiteboard', {
      ...parametersOf(picture),
      rules: rules(),
      lang: texts.lang,
      shared: shared.checked ? '' : 'no',
    }),
  );
  byId<HTMLTextAreaElement>('link').value = location.href;
}

function goTo(at: number): void {
  lesson = { ...lesson, at: Math.max(0, Math.min(at, lesson.steps.length - 1)) };
  revealed = undefined;
  draw();
}

function change(picture: Result<Picture>): void {
  if (isRefused(picture)) return draw(whyNot(textsIn(langChoice.value), picture, shown()));
  const { steps, at } = lesson;
  if (JSON.stringify(picture) === JSON.stringify(shown())) return;
  // Marking an earlier step keeps those that follow it. On the last, a mark is a step, so that Back takes it off.
  const onlyMarks = picture.board === shown().board && picture.next === shown().next;
  lesson =
    onlyMarks && at < steps.length - 1
      ? { at, steps: steps.map((step, index) => (index === at ? picture : step)) }
      : { at: at + 1, steps: [...steps.slice(0, at + 1), picture] };
  goTo(lesson.at);
}

/** The answer to a finished game is its turning point. */
function reveal(name: Reveal): void {
  const picture = shown();
  const { board, moves } = picture;
  if (revealed?.name === name) revealed = undefined;
  else if (name === 'answer' && moves && foursOn(board, rules()).length) {
    const { before, show } = revealTurningPoint(moves, rules());
    goTo(
      lesson.steps
        .slice(0, lesson.at + 1)
        .map((step) => step.moves)
        .lastIndexOf(before),
    );
    revealed = { name, show };
  } else
    revealed = { name, show: (texts) => (name === 'threats' ? revealThreats : revealAnswer)(texts, picture, rules()) };
  draw();
}

function makePuzzle(): void {
  const texts = textsIn(langChoice.value);
  const moves = gameBehind(shown(), rules());
  if (isRefused(moves)) return draw(whyNot(texts, moves, shown()));
  if (!moves) return draw(texts.t('emptyBoard'));
  if (losesAnyway(parsePosition(moves, rules()))) return draw(texts.t('losesAnyway'));
  const options = {
    activity: 'puzzles',
    puzzles: moves,
    goal: 'puzzles',
    scoring: 'stars',
    rules: rules(),
    lang: texts.lang,
  };
  const profiles: Record<string, string> = shared.checked ? { profiles: 'true' } : {};
  showActivity(
    { tag: 'four-strength', title: texts.t('own'), options: { ...options, ...profiles, 'storage-key': 'unit' } },
    texts,
  );
}

function open(): void {
  const query = readQuery(location.search, PARAMETERS);
  const asked = readRules(query.get('rules'));
  rulesChoice.value = isRefused(asked) ? RULES[0] : asked;
  langChoice.value = textsIn(query.get('lang')).lang;
  shared.checked = query.get('shared') !== 'no';
  const steps = readSteps(query, rules());
  if (history.state) lesson = history.state as Lesson;
  else if (!isRefused(steps)) lesson = { steps, at: steps.length - 1 };
  const fault = history.state ? undefined : [asked, steps].find(isRefused);
  showWords();
  draw(fault && `${textsIn(langChoice.value).t('badLink')} ${fault.message}`);
  if (query.get('reveal') === 'answer') reveal('answer');
}

langChoice.append(...languageOptions());
for (const player of [1, 2] as const) byId(`coin-${player}`).append(coinPicture(player));
for (const name of ['threats', 'answer'] as const) byId(name).onclick = (): void => reveal(name);
byId('back').onclick = (): void => goTo(lesson.at - 1);
byId('forward').onclick = (): void => goTo(lesson.at + 1);
byId('turn').onclick = (): void => change(withOtherTurn(shown()));
// Back brings the board back, so this need not ask.
byId('clear').onclick = (): void => change(emptyPicture());
byId('puzzle').onclick = makePuzzle;
byId('copy').onclick = (): Promise<void> => copyFrom(byId('link'), byId('copied'));
byId('full-screen').hidden = !canFillScreen(document);
byId('full-screen').onclick = (): Promise<void> =>
  fillsScreen(document) ? leaveFullScreen(document) : fillScreen(byId('stage'));
shared.onchange = (): void => draw();
rulesChoice.onchange = (): void => goTo(lesson.at);
langChoice.onchange = (): void => {
  showWords();
  draw();
};
open();
