import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openGame } from '../support/browser';
import { WIN_UP_FOR_TWO } from '../support/games';
import { pack, run, scratchFolder } from '../support/install';
import { startLounge } from '../support/lounge';

test.each([
  ['npm pack', pack],
  ['a git URL', () => `git+${pathToFileURL('.')}`],
])(
  'installed from %s, the package plays a game and starts the lounge',
  async (_, source) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    run(folder, 'npm', 'install', '--prefer-offline', source(folder));
    expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
      'four-strength',
    ]);

    const onServer = `import 'four-strength'; import { stateOf } from 'four-strength/engine'; console.log(stateOf('1122334').winner);`;
    expect(run(folder, 'node', '--input-type=module', '-e', onServer)).toBe('1\n');

    const page = join(folder, 'index.html');
    writeFileSync(
      page,
      '<script src="node_modules/four-strength/dist/four-strength.js"></script><four-strength></four-strength>',
    );
    const game = await openGame('', { url: pathToFileURL(page).href });
    await game.clickColumns(WIN_UP_FOR_TWO);
    expect(await game.text('status')).toBe('Player 2 wins!');

    const lounge = await startLounge({}, [join(folder, 'node_modules/.bin/four-strength-lounge')]);
    const { status } = await fetch(`${lounge.origin}/tans`).finally(() => lounge.stop());
    expect(status).toBe(200);
    rmSync(folder, { recursive: true });
  },
  400_000,
);
