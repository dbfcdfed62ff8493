// Imports run one way: element → view and controller → coach → engine → model → core.
const forbid = (name, from, to, except) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { path: to, ...(except && { pathNot: except }) },
});

module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    forbid('core-stands-alone', '^src/core/', '.', '^src/core/'),
    forbid('platform-uses-core', '^src/platform/', '^src/', '^src/(core|platform)/'),
    forbid('ui-knows-no-game', '^src/ui/', '^src/', '^src/(core|platform|ui)/'),
    forbid('embed-knows-no-game', '^src/embed/', '^src/', '^src/(core|platform|embed)/'),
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
      '^src/(core|platform|lounge/(client|protocol)|games/[^/]+/model)/',
    ),
    forbid('games-stay-apart', '^src/games/([^/]+)/', '^src/', '^src/(core|platform|ui|games/$1)/'),
    forbid('model-uses-core', '^src/games/([^/]+)/model/', '.', '^src/(core|games/$1/model)/'),
    forbid('engine-uses-model', '^src/games/([^/]+)/engine/', '.', '^src/(core|games/$1/(model|engine))/'),
    forbid('coach-uses-engine', '^src/games/([^/]+)/coach/', '.', '^src/(core|games/$1/(model|engine|coach))/'),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: 'src/components\\.d\\.ts',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
