import { execFileSync } from 'node:child_process';
import { engine } from '../support/engine';

test('Node imports the built engine, with every export of the source', () => {
  const program = `import * as engine from 'four-strength/engine';
    console.log(JSON.stringify([Object.keys(engine), engine.solve('112233')]));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' });
  expect(JSON.parse(printed)).toEqual([Object.keys(engine).sort(), 18]);
});
