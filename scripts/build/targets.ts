/** The oldest browsers that the games support. Stylesheets are compiled for these. */
export const BROWSERS = ['safari15.4', 'chrome102', 'firefox102'];

/** Scripts must also parse in Safari 12 and Chrome 70, or they could not say that such a browser is too old. */
export const SCRIPT_TARGET = [...BROWSERS, 'es2019'];
