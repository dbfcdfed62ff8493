/** The players whose habits the stand-in has. */
export const PLAYERS = ['moodle', 'moodle-app', 'open-edx', 'chamilo', 'strict'];

/**
 * One page load of a SCORM run-time. It uses nothing from outside itself, so that a browser test can run it in a page.
 * `post(values)` stands for the request to the server, and tells whether it worked. Reads give what the record held
 * when the page loaded, with this page's own writes.
 *
 * - `moodle`, as seen in 4.5. SCORM 1.2 sends only what differs from the last try, whether or not that arrived, and
 *   compares scores as numbers. Finish completes an unbegun attempt. SCORM 2004 sends all that differs from the record
 *   as loaded, with every commit. A second Initialize, as when only the frame reloads, fails.
 * - `open-edx`, as read in its source. Each value is posted as it is set, every answer is "true", and reads of the
 *   status, the score and the lists' lengths give "".
 * - `chamilo`, likewise. A visit that writes no status is stored as completed.
 * - `moodle-app` and `strict` send all that is unsent, and answer as `post` does. The app's `post` keeps it for later.
 */
export function standInRunTime(version, record, { learner, mode, player = 'moodle' }, post) {
  const old = version === '1.2';
  const status = old ? 'cmi.core.lesson_status' : 'cmi.completion_status';
  const fixed = old
    ? { 'cmi.core.student_id': learner, 'cmi.core.lesson_mode': mode }
    : { 'cmi.learner_id': learner, 'cmi.mode': mode };
  const loaded = { [status]: old ? 'not attempted' : 'unknown', ...record };
  const tried = { ...loaded };
  const values = { ...loaded };
  let running = false;
  let begun = false;
  let wroteStatus = false;
  let error = '0';

  const count = (list) =>
    new Set(
      Object.keys(values)
        .filter((name) => name.startsWith(list))
        .map((name) => name.split('.')[2]),
    ).size;
  const answer = (worked, code = '101') => {
    error = worked ? '0' : code;
    return String(worked);
  };
  const store = () => {
    if (player === 'open-edx') return true;
    const changed = Object.fromEntries(Object.entries(values).filter(([name, value]) => tried[name] !== value));
    const worked = post(changed);
    if (player === 'moodle' ? old : worked) Object.assign(tried, changed);
    return worked;
  };
  const isValid = (name, value) => {
    const [, list, index] = /^(cmi\.\w+)\.(\d+)\./.exec(name) ?? [];
    if (list && Number(index) > count(list)) return false;
    if (name.includes('.score.')) return /^\d+(\.\d+)?$/.test(value) && Number(value) <= 100;
    if (name === status)
      return /^(completed|incomplete)$/.test(value) || (old && /^(passed|failed|browsed)$/.test(value));
    return name !== 'cmi.suspend_data' || value.length <= (old ? 4096 : 64_000);
  };

  const methods = {
    Initialize() {
      if (player === 'moodle' && begun) throw new TypeError('It cannot be started again.');
      const first = !running || player === 'open-edx';
      [running, begun, wroteStatus] = [true, true, false];
      return answer(first, old ? '101' : '103');
    },
    GetValue(name) {
      answer(running, '301');
      if (!running || (player === 'open-edx' && /status$|\.score\.|_count$/.test(name))) return '';
      return name.endsWith('._count') ? count(name.slice(0, -7)) : (fixed[name] ?? values[name] ?? '');
    },
    SetValue(name, value) {
      const valid = running && (player === 'open-edx' || isValid(name, value));
      if (!valid || name.endsWith('session_time')) return answer(valid, '405');
      values[name] = old && name.includes('.score.') ? Number(value) : value;
      wroteStatus ||= name === status;
      if (player === 'open-edx') post({ [name]: value });
      return answer(true);
    },
    Commit: () => answer(running && store()),
    [old ? 'Finish' : 'Terminate']() {
      if (!running) return answer(false, '301');
      running = false;
      const completes = player === 'moodle' ? values[status] === 'not attempted' : player === 'chamilo' && !wroteStatus;
      if (completes) values[status] = 'completed';
      return answer(store());
    },
    GetLastError: () => error,
  };
  return Object.fromEntries(Object.entries(methods).map(([name, method]) => [(old ? 'LMS' : '') + name, method]));
}

/** What a teacher reads from an LMS's record. */
export function gradebook(record) {
  const list = (name, field) => {
    const found = [];
    for (let index = 0; `cmi.${name}.${index}.id` in record; index++)
      found.push(field((...ends) => ends.map((end) => record[`cmi.${name}.${index}.${end}`]).find(Boolean)));
    return found;
  };
  return {
    status: record['cmi.core.lesson_status'] ?? record['cmi.completion_status'],
    score: record['cmi.core.score.raw'] ?? record['cmi.score.raw'],
    objectives: list('objectives', (read) => [read('id'), read('status', 'completion_status')]),
    interactions: list('interactions', (read) => ({
      id: read('id'),
      type: read('type'),
      response: read('student_response', 'learner_response'),
      pattern: read('correct_responses.0.pattern'),
      result: read('result'),
    })),
  };
}
