import type { ScormVersion } from '../../src/embed/scorm/dialects';

export type Route = 'snippet' | 'shortcode' | 'iframe' | 'link' | 'file' | ScormVersion;

export interface Platform {
  label: string;
  route: Route;
  steps: string[];
}

const GET_ZIP = 'Download the package. Leave it zipped.';
const SCORM_RESULT = "Each pupil's game and result are kept in the course, on any device.";
const HAND_IN = 'Ask them to press "Hand in" when they are done. Some platforms take the grade only then.';
const IPADS =
  'On an iPad, a game inside another page can lose its save when Safari closes. There, use a link or SCORM.';
const NEW_ACTIVITY =
  'To set other work later, add a new activity. If you replace the package in this one, pupils who have finished stay finished.';
const OTHER_LMS = [
  GET_ZIP,
  'In your course, add a SCORM package and upload the zip.',
  `Show it to your pupils. ${SCORM_RESULT}`,
  HAND_IN,
  NEW_ACTIVITY,
];

export const PLATFORMS: Record<string, Platform> = {
  moodle: {
    label: 'Moodle',
    route: '1.2',
    steps: [
      GET_ZIP,
      'In your course, switch on Edit mode, choose "Add an activity or resource", then "SCORM package".',
      'Give it a name, and drag the zip into "Package file".',
      'Under "Appearance", press "Show more...". Set "Disable preview mode" to Yes, since a preview saves nothing. Set "Display content structure in player" to Disabled, to give the game the whole width.',
      'To show pupils "Done" in the course: under "Completion conditions", choose "Add requirements", and leave "Completed" ticked.',
      `Press "Save and return to course". ${SCORM_RESULT}`,
      NEW_ACTIVITY,
    ],
  },
  canvas: {
    label: 'Canvas',
    route: 'iframe',
    steps: [
      'Copy the text above.',
      'Edit a Canvas page, and open the HTML editor with the </> button.',
      'Paste, and save. Games are kept on each device. For grades, choose "Canvas, with grades" here.',
      IPADS,
    ],
  },
  canvasScorm: {
    label: 'Canvas, with grades',
    route: '1.2',
    steps: [
      GET_ZIP,
      'Choose "SCORM" in the course navigation. If it is not there, ask your administrator whether your school has it.',
      'Upload the zip there, not under Files, and import it as a graded assignment.',
      `Publish the assignment. ${SCORM_RESULT}`,
      NEW_ACTIVITY,
    ],
  },
  blackboard: { label: 'Blackboard', route: '1.2', steps: OTHER_LMS },
  brightspace: { label: 'Brightspace', route: '1.2', steps: OTHER_LMS },
  schoology: { label: 'Schoology', route: '1.2', steps: OTHER_LMS },
  classroom: {
    label: 'Google Classroom',
    route: 'link',
    steps: [
      'Copy the link above.',
      'In Classwork, create a material or an assignment.',
      'Choose Link, paste, and post it.',
    ],
  },
  sites: {
    label: 'Google Sites',
    route: 'iframe',
    steps: [
      'Copy the text above.',
      'In your site, choose Insert, Embed, then "Embed code".',
      'Paste, insert, and drag the box until the whole game shows.',
      IPADS,
    ],
  },
  wordpress: {
    label: 'WordPress',
    route: 'shortcode',
    steps: [
      'Once for the whole site, its administrator installs the plugin: Plugins, Add New, Upload Plugin, then Activate. Send them the file above, still zipped.',
      'Copy the text above.',
      'Add a "Shortcode" block to your page or post, and paste.',
      'Publish. Games are kept on each device.',
      'If your page shows the text and no game, the plugin is not active. Until it is, choose "WordPress, as a link" here.',
    ],
  },
  wordpressLink: {
    label: 'WordPress, as a link',
    route: 'link',
    steps: [
      'Copy the link above.',
      'In your page, select a few words, and paste the link over them.',
      'Publish. This works with any account. Games are kept on each device.',
    ],
  },
  website: {
    label: 'My own web page',
    route: 'snippet',
    steps: ['Copy the text above.', "Open your page's HTML.", 'Paste it where the game should be, and save.'],
  },
  tablets: {
    label: 'Class tablets, by QR code',
    route: 'link',
    steps: [
      'Show or print the QR code below.',
      "Pupils point their tablet's camera at it.",
      'They tap the link, and play. Games are kept on each device.',
    ],
  },
  offline: {
    label: 'No internet, or a USB stick',
    route: 'file',
    steps: [
      'Download the file.',
      'Copy it to each computer, or to a USB stick.',
      'Double-click it to play. On a whiteboard, press "Full screen".',
    ],
  },
  scorm12: { label: 'Another LMS (SCORM 1.2)', route: '1.2', steps: OTHER_LMS },
  scorm2004: { label: 'Another LMS (SCORM 2004)', route: '2004', steps: OTHER_LMS },
};
