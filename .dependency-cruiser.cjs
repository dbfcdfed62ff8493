// Imports run one way: element → view → update and scene → coach → engine → model → core.
const forbid = (name, from, to, except) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { path: to, ...(except && { pathNot: except }) },
});

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    forbid('core-stands-alone', '^src/core/', '.', '^src/core/'),
    forbid('locales-use-core', '^src/locales/', '.', '^src/(core|locales)/'),
    forbid('art-stands-alone', '^src/art/', '.', '^src/art/'),
    forbid('runtime-uses-core', '^src/runtime/', '.', '^src/(core|art|runtime)/'),
    forbid('platform-knows-no-ui', '^src/platform/', '^src/', '^src/(core|locales|runtime|platform)/'),
    forbid('ui-knows-no-game', '^src/ui/', '^src/', '^src/(core|locales|art|runtime|platform|ui)/'),
    forbid('board-knows-no-game', '^src/board/', '^src/', '^src/(core|art|ui|board)/'),
    forbid('geometry-stands-alone', '^src/board/geometry', '.'),
    forbid('embed-knows-no-game', '^src/embed/', '^src/', '^src/(core|locales|runtime|platform|embed)/'),
    forbid(
      'server-uses-models',
      '^src/lounge/(server|protocol)/',
      '^src/',
      '^src/(core|lounge/(server|protocol)|games/[^/]+/model)/',
    ),
    forbid(
      'lounge-client-uses-models',
      '^src/lounge/client/',
      '^src/',
      '^src/(core|locales|art|runtime|platform|ui|board|lounge/(client|protocol)|games/[^/]+/model)/',
    ),
    forbid(
      'teacher-uses-client',
      '^src/lounge/teacher/',
      '^src/',
      '^src/(core|locales|art|runtime|platform|ui|board|lounge/(teacher|client|protocol)|games/[^/]+/model)/',
    ),
    forbid('protocol-knows-no-server', '^src/lounge/protocol/', '^src/lounge/server/'),
    forbid(
      'games-stay-apart',
      '^src/games/([^/]+)/',
      '^src/',
      '^src/(core|locales|art|runtime|platform|ui|board|games/$1)/',
    ),
    forbid(
      'update-knows-no-view',
      '^src/games/[^/]+/(?!view/|thinker).*\\.ts$',
      '^src/(ui|platform|games/[^/]+/view)/',
    ),
    forbid('model-uses-core', '^src/games/([^/]+)/model/', '.', '^src/(core/|board/geometry|games/$1/model/)'),
    forbid('engine-uses-model', '^src/games/([^/]+)/engine/', '.', '^src/(core|games/$1/(model|engine))/'),
    forbid(
      'teaching-uses-coach',
      '^src/games/four-strength/(lessons|daily|check|unit|hand-in)/',
      '.',
      '^src/(core|games/four-strength/(model|engine|coach|lessons|daily|check|unit|hand-in))/',
    ),
    forbid('coach-uses-engine', '^src/games/([^/]+)/coach/', '.', '^src/(core|games/$1/(model|engine|coach))/'),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: '(src|www)/components\\.d\\.ts',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
