export const GAMES = ['four-strength', 'kick-shot', 'match-battle', 'battle-tans'];
export const TAGS = [...GAMES, 'four-strength-board'];

export const hostText = (game, selector) => game.page.$eval(selector, (node) => node.textContent);

export const problemsLogged = (page) => page.logs.filter((line) => !line.includes('React DevTools'));

export const definedTags = (page) => page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), TAGS);

/** Runs in the page before its scripts: lists in `localKeys` each key of localStorage that is read or written. */
export function watchLocalStorage() {
  window.localKeys = [];
  for (const name of ['getItem', 'setItem']) {
    const method = Storage.prototype[name];
    Storage.prototype[name] = function (key, ...value) {
      if (this === localStorage) window.localKeys.push(key);
      return method.call(this, key, ...value);
    };
  }
}
