const project = (name, more = {}) => ({
  displayName: name,
  roots: [`<rootDir>/tests/${name}`],
  transform: { '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  // It ships as ES modules only.
  transformIgnorePatterns: ['/node_modules/(?!clipper2-ts/)'],
  // Reaching a global from inside jest's sandbox is slow, and the geometry does so all the time.
  sandboxInjectedGlobals: ['Math'],
  ...more,
});
const inChrome = { setupFilesAfterEnv: ['<rootDir>/tests/support/setup.js'] };
// The apps are packages of their own, which the tests copy and build elsewhere.
const withoutApps = { modulePathIgnorePatterns: ['<rootDir>/tests/hosts/apps/'] };

export default {
  testTimeout: 120_000,
  maxWorkers: 2,
  projects: [
    project('unit'),
    project('built'),
    project('browser', inChrome),
    project('looks', inChrome),
    project('guests', inChrome),
    project('kit', inChrome),
    project('network', inChrome),
    project('engines'),
    project('cluster'),
    project('hosts', { ...inChrome, ...withoutApps }),
  ],
};
