import { lab, newTab } from '../../support/browser';
import { Driver } from '../../support/driver';
import { engine } from '../../support/engine';
import { htmlPage, startServer } from '../../support/server';
import { startCourse } from '../../support/stand-in-course';

const FRAME_HEIGHT = 666;
const HOMEWORK = 'activity=puzzles&puzzles=win&goal=puzzles&goal-count=2';

/** Moodle's default page, as measured there: the frame starts 260 px down, and the page scrolls. */
const moodlePage = (width) => (src) =>
  `<style>body { margin: 0 }</style><header style="height: 260px"></header>
   <iframe src="${src}" width="${width}" height="${FRAME_HEIGHT}" style="border: 0"></iframe><div style="height: 400px"></div>`;

let course;
afterEach(async () => {
  await course?.stop();
  course = undefined;
});

async function enterMoodle(viewport, frameWidth, options = {}) {
  course = await startCourse({ ...options, layout: moodlePage(frameWidth) });
  return course.enter({ viewport });
}

const bottomOf = async (frame, selector) => {
  const { y, height } = await (await frame.waitForSelector(selector, { visible: true })).boundingBox();
  return y + height;
};
const untilHeight = (frame, height) => frame.waitForFunction((px) => document.body.offsetHeight === px, {}, height);

test.each([
  [1366, 768, 714],
  [1080, 700, 503],
])("on Moodle's page at %i×%i a whole homework is done without scrolling", async (width, height, frameWidth) => {
  const { page, frame, game } = await enterMoodle({ width, height }, frameWidth, { query: HOMEWORK });
  const solve = async () => {
    const { moves } = await game.state();
    await game.clickColumns(
      engine
        .puzzles()
        .find((puzzle) => puzzle.moves === moves)
        .answers.slice(0, 1),
    );
  };
  const bottoms = [await bottomOf(frame, '#full-screen')];
  for (const part of ['frame', 'goal', 'status', 'board', 'hint-button'])
    bottoms.push(await bottomOf(frame, game.part(part)));
  await solve();
  bottoms.push(await bottomOf(frame, game.part('next-button')));
  await game.press('next');
  await solve();
  bottoms.push(await bottomOf(frame, '#hand-in'), await bottomOf(frame, game.part('frame')));
  expect([Math.max(...bottoms), await page.evaluate('scrollY'), await game.layoutFaults()]).toEqual([height, 0, []]);
});

test.each(['kick-shot', 'match-battle', 'battle-tans'])("%s is playable in Moodle's narrowest view", async (tag) => {
  const { frame, game } = await enterMoodle({ width: 1080, height: 700 }, 503, { tag });
  expect([await bottomOf(frame, game.part('frame')), await game.count('expand-button')]).toEqual([700, 0]);
});

test('scrolling changes no size; a new window size, a taller header and full screen do', async () => {
  const { page, frame, game } = await enterMoodle({ width: 1366, height: 768 }, 714);
  await frame.evaluate(() => {
    window.heights = [];
    new ResizeObserver(() => window.heights.push(document.body.offsetHeight)).observe(document.body);
  });
  const reaches = async (height) => {
    await untilHeight(frame, height);
    await game.drawn();
  };
  await page.evaluate(() => scrollTo(0, 200));
  await reaches(508);
  await page.setViewport({ width: 1366, height: 700 });
  await reaches(440);
  await page.$eval('header', ({ style }) => (style.height = '300px'));
  await reaches(400);
  await page.setViewport({ width: 1366, height: 1000 });
  await reaches(FRAME_HEIGHT);
  expect(await frame.evaluate('heights')).toEqual([508, 440, 400, FRAME_HEIGHT]);

  await page.setViewport({ width: 1366, height: 768 });
  await reaches(468);
  await frame.click('#full-screen');
  await frame.waitForFunction(() => document.fullscreenElement && document.body.offsetHeight === innerHeight);
  await frame.click('#full-screen');
  await reaches(468);
});

describe('a 300×150 frame from another origin', () => {
  let host;
  beforeAll(async () => (host = await startServer()));
  afterAll(() => host.close());

  async function openPoster(attributes) {
    const page = await newTab();
    const src = `${lab.server.origin}/embed/four-strength.html?goal=win`;
    await page.goto(host.add(htmlPage(`<iframe src="${src}" ${attributes}></iframe>`)));
    const game = await new Driver(await (await page.$('iframe')).contentFrame()).ready();
    expect(await game.run((element) => [element.offsetWidth, element.offsetHeight])).toEqual([300, 150]);
    return game;
  }

  async function expectPlayable(game) {
    await game.frame.waitForSelector(game.part('cell'), { visible: true });
    await game.still();
    await game.clickColumns('4');
    await game.untilMoves(1);
    expect(await game.layoutFaults()).toEqual([]);
  }

  test('is all poster, whose button fills the screen', async () => {
    const game = await openPoster('allowfullscreen');
    await game.press('expand');
    await expectPlayable(game);
  });

  test('opens a tab where full screen is not allowed', async () => {
    const poster = await openPoster('');
    const opened = new Promise((resolve) => poster.page.once('popup', resolve));
    await poster.press('expand');
    await expectPlayable(await new Driver(await opened).ready());
  });
});
