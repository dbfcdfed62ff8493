// Finds a Chrome or Chromium for tests and benchmarks. Run as a script, it gets one if there is none.
const { spawnSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');
const puppeteer = require('puppeteer');

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '/', 'Google/Chrome/Application/chrome.exe'),
  ),
];
/** Each window would start renderers for its own address bar, which take longer than most tests. */
const UNSEEN_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];
const DOWNLOAD = 'npx puppeteer browsers install chrome';

/** @type {boolean} */
const isRoot = process.getuid?.() === 0;

/** @param {string} name @returns {string | undefined} */
function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** @returns {string | undefined} */
function findChrome() {
  const named = process.env.PUPPETEER_EXECUTABLE_PATH;
  if (named && !existsSync(named)) throw new Error(`PUPPETEER_EXECUTABLE_PATH names ${named}, which does not exist.`);
  return [named, ...NAMES.map(onPath), ...USUAL_PLACES, puppeteer.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** @param {import('puppeteer').LaunchOptions} options @returns {Promise<import('puppeteer').Browser>} */
function launchChrome(options = {}) {
  const args = ['--disable-gpu', '--disable-quic', '--disable-component-update', ...(isRoot ? ['--no-sandbox'] : [])];
  args.push(`--disable-features=${UNSEEN_FEATURES.join()}`);
  return puppeteer.launch({ executablePath: findChrome(), ...options, args: [...args, ...(options.args ?? [])] });
}

/** @param {string} why @param {string} command @returns {void} */
function attempt(why, command) {
  console.log(`No Chrome or Chromium found. ${why}: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

if (require.main === module) {
  const apt = 'apt-get update && apt-get install -y chromium';
  if (!findChrome() && isRoot && onPath('apt-get')) attempt("Installing Debian's package", apt);
  if (!findChrome()) attempt("Downloading puppeteer's", DOWNLOAD);
  if (!findChrome()) {
    console.error(
      `Could not get a browser. Run this, then try again:\n  ${onPath('apt-get') ? `sudo sh -c '${apt}'` : DOWNLOAD}`,
    );
    process.exitCode = 1;
  }
}

module.exports = { launchChrome, onPath };
