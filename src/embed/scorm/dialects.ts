export type ScormVersion = '1.2' | '2004';

/** Where the two versions of SCORM name the same thing differently. */
export interface Dialect {
  version: ScormVersion;
  api: string;
  methods: Record<'start' | 'get' | 'set' | 'commit' | 'finish' | 'lastError', string>;
  /** The error code of a second Initialize, as after a reload of the frame alone. */
  alreadyStarted: string;
  /** The prefix of the score, exit and session time. */
  core: string;
  mode: string;
  learner: string;
  status: string;
  /** The last part of these names, within one objective or interaction. */
  objectiveStatus: string;
  response: string;
  /** The result of an interaction that was not correct. */
  wrong: string;
  suspendLimit: number;
  duration(seconds: number): string;
}

function pad(value: number, width: number): string {
  return String(Math.floor(value)).padStart(width, '0');
}

export const DIALECTS: Dialect[] = [
  {
    version: '1.2',
    api: 'API',
    methods: {
      start: 'LMSInitialize',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      finish: 'LMSFinish',
      lastError: 'LMSGetLastError',
    },
    alreadyStarted: '101',
    core: 'cmi.core',
    mode: 'cmi.core.lesson_mode',
    learner: 'cmi.core.student_id',
    status: 'cmi.core.lesson_status',
    objectiveStatus: 'status',
    response: 'student_response',
    wrong: 'wrong',
    suspendLimit: 4096,
    duration: (seconds) =>
      `${pad(Math.min(seconds / 3600, 9999), 4)}:${pad((seconds / 60) % 60, 2)}:${pad(seconds % 60, 2)}`,
  },
  {
    version: '2004',
    api: 'API_1484_11',
    methods: {
      start: 'Initialize',
      get: 'GetValue',
      set: 'SetValue',
      commit: 'Commit',
      finish: 'Terminate',
      lastError: 'GetLastError',
    },
    alreadyStarted: '103',
    core: 'cmi',
    mode: 'cmi.mode',
    learner: 'cmi.learner_id',
    status: 'cmi.completion_status',
    objectiveStatus: 'completion_status',
    response: 'learner_response',
    wrong: 'incorrect',
    suspendLimit: 64_000,
    duration: (seconds) => `PT${Math.floor(seconds)}S`,
  },
];
