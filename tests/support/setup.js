import { lab } from './browser.js';

beforeAll(() => lab.start());
afterEach(async () => expect(await lab.reset()).toEqual([]));
afterAll(() => lab.stop());
