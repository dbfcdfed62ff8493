import { activityPage, type Activity } from '../../src/embed/package/activity';
import { scormFileName, scormPackage } from '../../src/embed/package/scorm-package';
import type { ScormVersion } from '../../src/embed/scorm/dialects';
import { downloadFile } from '../../src/platform/handouts';

declare global {
  interface Window {
    /** Each game's self-contained page, once its script in `pages/` has run. */
    gamePages?: Record<string, string>;
  }
}

const NOT_LOADED =
  'The game could not be loaded. Check the connection, or that the whole folder was unzipped, and try again.';

/** It comes as a script, because a page opened from a folder may not fetch the files beside it. */
async function gamePage(tag: string): Promise<string> {
  if (!window.gamePages?.[tag])
    await new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement('script'), { src: `pages/${tag}.js`, onload, onerror }),
      ),
    );
  return window.gamePages![tag];
}

/** Downloads an activity as one page or as a SCORM package, and gives a sentence on how that went. */
export async function downloadActivity(activity: Activity, route: ScormVersion | 'file'): Promise<string> {
  const page = await gamePage(activity.tag).catch(() => undefined);
  if (!page) return NOT_LOADED;
  const stem =
    (activity.fileName ?? activity.title).replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || activity.tag;
  const name = route === 'file' ? `${stem}.html` : scormFileName(stem, route);
  const content = route === 'file' ? activityPage(page, activity) : scormPackage(page, activity, route);
  downloadFile(name, content as BlobPart);
  return `${name} is in your downloads.`;
}
