import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { scormPackage } from '../../../src/embed/package/scorm-package';

// The schemas are not part of the project. SCORM_XSD names a folder with scorm12/all.xsd and scorm2004/all.xsd.
const withSchemas = existsSync(process.env.SCORM_XSD ?? '') ? test : test.skip;
const activity = {
  tag: 'four-strength',
  title: `<b>"Zoë" & 李\u0001\ud800 ${'x'.repeat(300)}`,
  options: { 'storage-key': '7 <ü>' },
};

describe.each([
  ['1.2', 'scorm12', 'scormtype'],
  ['2004', 'scorm2004', 'scormType'],
])('SCORM %s', (version, name, typeAttribute) => {
  const packages = [
    scormPackage('<title>', { tag: 'four-strength', title: 'Four Strength', options: {} }, version),
    scormPackage('<title>', activity, version),
  ].map((zip) => unzipSync(zip));

  test('the manifest points at what is there, and sets no mastery score', () => {
    for (const files of packages) {
      const manifest = strFromU8(files['imsmanifest.xml']);
      const [, resource, file] = /<resource identifier="(.*?)".*href="(.*?)"/.exec(manifest);
      expect(Object.keys(files)).toEqual(['imsmanifest.xml', file]);
      expect(manifest).toContain(`identifierref="${resource}"`);
      expect(manifest).toContain(`adlcp:${typeAttribute}="sco"`);
      expect(manifest).not.toMatch(/masteryscore|<b>/);
    }
  });

  withSchemas('the manifest is valid, whatever the title', () => {
    const schema = `${process.env.SCORM_XSD}/${name}/all.xsd`;
    for (const { 'imsmanifest.xml': input } of packages) {
      expect(() =>
        execFileSync('xmllint', ['--nonet', '--noout', '--schema', schema, '-'], { input, stdio: 'pipe' }),
      ).not.toThrow();
    }
  });
});
