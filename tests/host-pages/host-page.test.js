// The games beside the real libraries and habits of the pages that hold them.
import { readFileSync } from 'node:fs';
import { JSDOM, VirtualConsole } from 'jsdom';
import { lab, openGame, PHONE } from '../support/browser';
import { Driver } from '../support/driver';
import { printedPage } from '../support/printing';
import { gameMarkup } from '../support/server';
import { tableMap } from '../support/tans-driver';
import { middleOf, touches } from '../support/touches';

const GAMES = [
  { tag: 'four-strength', attributes: 'rules="classic"', move: 4, state: { rules: 'classic', moves: '4' } },
  { tag: 'kick-shot', attributes: 'half-turns="7"', move: 'roll', state: { turnsLeft: 6 } },
  { tag: 'match-battle', attributes: 'boss="crab"', move: [0, 1], state: { boss: { name: 'crab' } } },
  { tag: 'battle-tans', attributes: 'puzzle="swan"', move: { piece: 0, turn: 1 }, state: { puzzle: 'swan' } },
];

const library = (file, tag = 'script') => `<${tag}>${readFileSync(`node_modules/${file}`, 'utf8')}</${tag}>`;

async function drag({ touchscreen }, [x, y], [right, down]) {
  const finger = await touchscreen.touchStart(x, y);
  for (let step = 1; step <= 10; step++) await finger.move(x + (right * step) / 10, y + (down * step) / 10);
  await finger.end();
}

describe.each(GAMES)('<$tag>', ({ tag, attributes, move, state }) => {
  test('prints with the page around it, with its position and no buttons', async () => {
    const game = await openGame('', {
      tag,
      body: `<h1>Lesson</h1>${gameMarkup(`${attributes} theme="dark"`, tag)}<p>Afterwards</p>`,
    });
    await game.play([move]);
    const { text, pages, inkedShare } = await printedPage(game.page);
    expect([pages, text, inkedShare > 0.05]).toEqual([1, expect.stringMatching(/^Lesson[^]+Afterwards/), true]);
    expect(text).not.toMatch(/Help|Settings|Cancel/);
  });

  test('plays beside Prototype.js, with its attributes and its save code', async () => {
    const game = await openGame(attributes, { tag, head: library('prototype-js-core/prototype.js') });
    await game.play([move]);
    await game.call('importSave', await game.call('exportSave'));
    expect([await game.state(), await game.layoutFaults()]).toMatchObject([state, []]);
  });

  test('keeps its styles, and fits its new box, in another document', async () => {
    const game = await openGame(attributes, { tag });
    const frame = await game.page.evaluateHandle((tag) => {
      const iframe = Object.assign(document.createElement('iframe'), { width: 340, height: 640 });
      document.body.append(iframe);
      iframe.contentDocument.body.append(document.querySelector(tag));
      return iframe;
    }, tag);
    const moved = new Driver(await frame.contentFrame(), tag);
    await moved.play([move]);
    await moved.until(({ shadowRoot }) => shadowRoot.querySelector('[data-shape=tall]'));
    expect(await moved.layoutFaults()).toEqual([]);
  });

  test('goes on showing the truth after a translator has swapped its text nodes', async () => {
    const open = () => openGame(`${attributes} seed="1" no-timer no-storage style="--fs-motion:0s"`, { tag });
    const [plain, translated] = [await open(), await open()];
    const words = async (game) => (await game.texts('.main')).join().replace(/[«»]/g, '');
    for (let turn = 0; turn < 3; turn++) {
      await translated.run(({ shadowRoot }) => {
        const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) if (!walker.currentNode.parentElement.closest('font')) nodes.push(walker.currentNode);
        for (const node of nodes)
          node.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${node.data}»` }));
      });
      for (const game of [plain, translated]) {
        await game.play([move]);
        // Until the move has been played out.
        await game.until(async (element) => {
          const shown = () => element.shadowRoot.innerHTML;
          const before = shown();
          await new Promise((resolve) => setTimeout(resolve, 150));
          return shown() === before;
        });
      }
      expect(await words(translated)).toBe(await words(plain));
    }
    expect(await translated.text('help-button')).toBe('«Help»');
  });

  test("answers a host's tests under jsdom", async () => {
    const errors = [];
    const virtualConsole = new VirtualConsole()
      .on('jsdomError', (error) => errors.push(error.message))
      .on('error', (error) => errors.push(String(error)));
    const { window } = new JSDOM(`<${tag} ${attributes}></${tag}>`, {
      url: lab.server.origin,
      runScripts: 'outside-only',
      pretendToBeVisual: true,
      virtualConsole,
    });
    const ready = new Promise((resolve) => window.addEventListener('fs-ready', resolve));
    window.eval(readFileSync(`dist/${tag}.js`, 'utf8'));
    await ready;
    const game = window.document.querySelector(tag);
    await game.play(move);
    expect([JSON.parse(JSON.stringify(await game.getState())), errors]).toMatchObject([state, []]);
    window.close();
  });
});

describe('in a reveal.js deck', () => {
  async function openDeck() {
    const slides = `<div class="reveal"><div class="slides"><section>${gameMarkup('style="height:600px"')}</section><section>Two</section></div></div>`;
    const start = '<script>window.started = Reveal.initialize({ transition: "none" })</script>';
    const game = await openGame('', {
      head: library('reveal.js/dist/reveal.css', 'style'),
      body: slides + library('reveal.js/dist/reveal.js') + start,
      viewport: { width: 1000, height: 730 },
    });
    await game.page.evaluate('started.then(() => {})');
    return Object.assign(game, { slide: () => game.page.evaluate('Reveal.getIndices().h') });
  }

  test('keys that the game uses stay in it, and others reach the deck', async () => {
    const game = await openDeck();
    await game.clickColumns('4');
    await game.keys('ArrowRight', 'Space');
    await game.tabTo('[part~=settings-button]');
    await game.keys('Space');
    await game.press('code');
    await game.page.type(game.inside('textarea:not([readonly])'), 'FSF12 00 np');
    expect([await game.moves(), await game.all('textarea', ([, field]) => field.value), await game.slide()]).toEqual([
      '45',
      'FSF12 00 np',
      0,
    ]);
    await game.keys('Escape', 'Escape', 'n');
    expect(await game.slide()).toBe(1);
  });
});

test('1 to 7 go on working after Hint and after Help', async () => {
  const game = await openGame('position="4"');
  await game.press('hint');
  await game.keys('3');
  await game.press('help');
  await game.keys('7', 'Escape', '5');
  expect(await game.moves()).toBe('435');
});

describe('in a Swiper carousel', () => {
  async function openCarousel(tag, attributes) {
    const slides = `<div class="swiper"><div class="swiper-wrapper"><div class="swiper-slide">${gameMarkup(attributes, tag)}</div><div class="swiper-slide">Two</div></div></div>`;
    const body = `${slides}${library('swiper/swiper-bundle.min.js')}<script>window.swiper = new Swiper('.swiper'); swiper.on('sliderMove', () => (window.slid = true))</script>`;
    return openGame('', {
      tag,
      body,
      head: library('swiper/swiper-bundle.min.css', 'style'),
      viewport: { ...PHONE, width: 800, height: 600 },
    });
  }

  test('a tangram piece follows the finger all the way, and a swipe on the bare table moves the slide', async () => {
    const game = await openCarousel('battle-tans', 'puzzle="cat"');
    const at = await tableMap(game);
    const { x, y } = (await game.state()).poses[2];
    await drag(game.page, at({ x: 8, y: 6 }), [-60, 0]);
    await game.page.waitForFunction('window.slid && !swiper.animating');
    await game.page.evaluate('swiper.slideTo(0, 0), (window.slid = false)');
    await drag(game.page, at({ x, y }), [at({ x: x - 5, y })[0] - at({ x, y })[0], 0]);
    await game.until(async (element, x) => (await element.getState()).poses[2].x !== x, x);
    expect([(await game.state()).poses[2].x, await game.page.evaluate('slid')]).toEqual([
      expect.closeTo(x - 5, 1),
      false,
    ]);
  });

  test('a drag in Match Battle swaps, and moves no slide', async () => {
    const game = await openCarousel('match-battle', '');
    const cell = await (await game.frame.$(game.inside('[data-cell="3"]'))).clickablePoint();
    await drag(game.page, [cell.x, cell.y], [-90, 0]);
    await game.page.waitForFunction(() => window.events.some(({ type }) => type === 'fs-move'));
    expect([await game.events('fs-move'), await game.page.evaluate('window.slid')]).toMatchObject([
      [{ move: [3, 2] }],
      undefined,
    ]);
  });
});

describe('on a shared screen', () => {
  test('taps on the board and on buttons count once while another finger rests on the game', async () => {
    const game = await openGame('', { viewport: PHONE });
    const { rest, tap } = await touches(game);
    await rest(await middleOf(game, 'status'));
    for (const column of [2, 5]) await tap(await game.cell(column));
    await game.untilMoves(2);
    await tap(await middleOf(game, 'help-button'));
    await game.frame.waitForSelector(game.part('dialog'), { visible: true });
    expect(await game.moves()).toBe('25');
  });

  test('in Battle Tans a tap counts once after a flick, and beside a finger on the table', async () => {
    const game = await openGame('puzzle="cat"', { tag: 'battle-tans', viewport: PHONE });
    const { rest, tap, flick } = await touches(game);
    const at = await tableMap(game);
    const turned = (turn) =>
      game.until(async (element, turn) => (await element.getState()).poses[3].turn === turn, turn);
    await flick(at((await game.state()).poses[3]), [120, 0]);
    await tap(await middleOf(game, 'turn-right-button'));
    await turned(1);
    await rest(at({ x: 7, y: 8 }));
    await tap(await middleOf(game, 'turn-right-button'));
    await turned(2);
    expect(await game.events('fs-move')).toHaveLength(3);
  });
});

describe('placeholders', () => {
  test('a change elsewhere in the page never makes the drop-in search the whole document', async () => {
    const game = await openGame();
    const searches = await game.page.evaluate(async () => {
      const searched = [];
      for (const type of [Document, Element]) {
        const { querySelectorAll } = type.prototype;
        type.prototype.querySelectorAll = function (selector) {
          searched.push(this.nodeName);
          return querySelectorAll.call(this, selector);
        };
      }
      document.body.append(document.createElement('aside'));
      await new Promise(requestAnimationFrame);
      return searched;
    });
    expect(searches).toEqual(['ASIDE']);
  });

  test('one that names two games gets the first, and a warning', async () => {
    const body =
      '<script src="/four-strength.js"></script><script src="/kick-shot.js"></script><div data-four-strength data-kick-shot></div>';
    const game = await openGame('', { body });
    expect([await game.page.$eval('div', ({ children }) => children.length), game.page.logs[0]]).toEqual([
      1,
      expect.stringContaining('holds one game'),
    ]);
  });
});
