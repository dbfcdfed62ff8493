const project = (name, more = {}) => ({
  displayName: name,
  roots: [`<rootDir>/tests/${name}`],
  transform: { '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  ...more,
});
const inChrome = { setupFilesAfterEnv: ['<rootDir>/tests/support/setup.js'] };

export default {
  testTimeout: 120_000,
  maxWorkers: 2,
  projects: [project('unit'), project('browser', inChrome), project('engines'), project('hosts', inChrome)],
};
