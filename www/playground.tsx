import { Component, h, Host, State, type VNode } from '@stencil/core';
import { copyField } from './shared/page';
import { Choice, Input } from './shared/controls';

const DEFAULTS: Record<string, string> = {
  theme: 'light',
  rules: 'straight',
  'player-1-name': '',
  'player-2-name': '',
  '--fs-player-1': '#fa4b42',
  '--fs-player-2': '#86ec6a',
  '--fs-board': '#1d3db0',
  '--fs-accent': '#1f45c4',
  '--fs-radius': '14',
  '--fs-font': '',
};
const THEMES = { light: 'light', dark: 'dark', auto: 'auto' };
const RULES = { straight: 'Across or up', classic: 'Diagonals too' };
const FONTS = { '': 'Default', 'Verdana, sans-serif': 'Wide', 'Georgia, serif': 'Serif' };

type Game = HTMLElement & { play(column: number): Promise<void> };

/** Gives an element the attributes and variables that differ from the defaults. */
function dress(element: HTMLElement, choices: Record<string, string>): HTMLElement {
  for (const [name, value] of Object.entries(choices)) {
    const changed = value !== DEFAULTS[name];
    const unit = name === '--fs-radius' ? 'px' : '';
    if (name.startsWith('--')) element.style.setProperty(name, changed ? value + unit : '');
    else if (changed) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
  return element;
}

@Component({ tag: 'playground-page' })
export class PlaygroundPage {
  @State() choices = DEFAULTS;
  @State() copied = '';
  private snippet?: HTMLTextAreaElement;
  private preview?: Game;
  private begun?: Game;

  componentDidRender(): void {
    dress(this.preview!, this.choices);
    if (this.begun !== this.preview) for (const column of [4, 4, 5, 3]) void this.preview!.play(column);
    this.begun = this.preview;
  }

  private choose = ({ target }: Event): void => {
    const { name, value } = target as HTMLInputElement;
    this.choices = { ...this.choices, [name]: value };
  };

  render(): VNode {
    const field = (name: string): { name: string; value: string } => ({ name, value: this.choices[name] });
    // An inert copy gives the snippet, so the browser does the escaping.
    const copy = dress(document.implementation.createHTMLDocument().createElement('four-strength'), this.choices);
    return (
      <Host>
        <div class="beside">
          <form id="theme" onInput={this.choose} onSubmit={(event) => event.preventDefault()}>
            <Choice label="Theme" {...field('theme')} choices={THEMES} />
            <Choice label="Rules" {...field('rules')} choices={RULES} />
            <Input label="Player 1's name" {...field('player-1-name')} maxLength={30} />
            <Input label="Player 2's name" {...field('player-2-name')} maxLength={30} />
            <Input label="Player 1's coins" type="color" {...field('--fs-player-1')} />
            <Input label="Player 2's coins" type="color" {...field('--fs-player-2')} />
            <Input label="Board" type="color" {...field('--fs-board')} />
            <Input label="Accent" type="color" {...field('--fs-accent')} />
            <Input label="Corners" type="range" min="0" max="28" {...field('--fs-radius')} />
            <Choice label="Font" {...field('--fs-font')} choices={FONTS} />
            <button type="reset" onClick={(event) => (event.preventDefault(), (this.choices = DEFAULTS))}>
              Start over
            </button>
          </form>
          <div id="preview">
            {/* A game under way keeps its rules, so other rules need another game. */}
            <four-strength
              key={this.choices.rules}
              no-storage=""
              ref={(game?: Game) => (this.preview = game ?? this.preview)}
            />
          </div>
        </div>
        <h2>Copy it</h2>
        <p>
          Put{' '}
          <a href="four-strength.js" download="">
            four-strength.js
          </a>{' '}
          beside your page, and paste this into the page.
        </p>
        <textarea
          id="snippet"
          aria-label="Snippet"
          rows={4}
          readOnly
          value={`<script src="four-strength.js"></script>\n${copy.outerHTML}`}
          ref={(field) => (this.snippet = field)}
        />
        <p>
          <button id="copy" type="button" onClick={async () => (this.copied = await copyField(this.snippet!))}>
            Copy
          </button>{' '}
          <span id="copied" role="status">
            {this.copied}
          </span>
        </p>
      </Host>
    );
  }
}
