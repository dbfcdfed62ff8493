import { strToU8, zipSync } from 'fflate';
import type { ScormVersion } from '../scorm/dialects';
import { activityPage, type Activity } from './activity';
import { escapeMarkup } from './markup';

const LAUNCH_FILE = 'index.html';

const MANIFESTS = {
  '1.2': {
    namespaces:
      'xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2"',
    schemaVersion: '1.2',
    typeAttribute: 'scormtype',
    sequencing: '',
  },
  '2004': {
    namespaces:
      'xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_v1p3" xmlns:imsss="http://www.imsglobal.org/xsd/imsss"',
    schemaVersion: '2004 4th Edition',
    typeAttribute: 'scormType',
    // Otherwise the LMS may count a mere visit as completed and passed.
    sequencing:
      '<imsss:sequencing><imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/></imsss:sequencing>',
  },
};

// It has no mastery score: Moodle would turn an unfinished attempt into a failure.
function manifest({ tag, title, options }: Activity, version: ScormVersion): string {
  const { namespaces, schemaVersion, typeAttribute, sequencing } = MANIFESTS[version];
  const identifier = `${tag}-${options['storage-key'] ?? 'default'}`.replace(/[^\w-]/g, '_').slice(0, 100);
  const name = escapeMarkup([...title].slice(0, 100).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1" ${namespaces}>
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${schemaVersion}</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${name}</title>
      <item identifier="item" identifierref="game">
        <title>${name}</title>${sequencing}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:${typeAttribute}="sco" href="${LAUNCH_FILE}">
      <file href="${LAUNCH_FILE}"/>
    </resource>
  </resources>
</manifest>
`;
}

export function scormFileName(name: string, version: ScormVersion): string {
  return `${name}-scorm${version.replace('.', '')}.zip`;
}

/** A SCORM zip of a game's self-contained page. */
export function scormPackage(page: string, activity: Activity, version: ScormVersion): Uint8Array {
  const launched = { ...activity, options: { ...activity.options, scorm: version } };
  return zipSync({
    'imsmanifest.xml': strToU8(manifest(activity, version)),
    [LAUNCH_FILE]: strToU8(activityPage(page, launched)),
  });
}
