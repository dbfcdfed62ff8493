/** The oldest browsers that the games support. Every script and stylesheet is compiled for these. */
export const BROWSERS = ['safari15.4', 'chrome102', 'firefox102'];
