import type { FourStrengthElement, FourStrengthEvents, HostAction } from 'four-strength';
import { FourStrength } from 'four-strength/react';
import { useRef, useState, type ReactNode } from 'react';
import { WORDS, type Language } from './languages';
import mascot from './mascot.svg';
import { saveStorage } from './storage';

/** These always have their place. The game names any other button when it is needed, such as Look back. */
const FIXED = ['new-game', 'undo', 'hint'];

export function App(): ReactNode {
  const game = useRef<FourStrengthElement>(null);
  const [state, setState] = useState<FourStrengthEvents['fs-change']['detail']>();
  const [actions, setActions] = useState<HostAction[]>([]);
  const [pupil, setPupil] = useState('Ada');
  const [lang, setLang] = useState<Language>('en');
  const words = WORDS[lang];
  const helping = state?.page === 'help';

  return (
    <main lang={lang}>
      <header>
        <h1 lang="en">Cat Club</h1>
        <label>
          {words.pupil}
          <select name="pupil" value={pupil} onChange={({ target }) => setPupil(target.value)}>
            <option>Ada</option>
            <option>Bo</option>
          </select>
        </label>
        <label>
          {words.language}
          <select name="lang" value={lang} onChange={({ target }) => setLang(target.value as Language)}>
            <option value="en">English</option>
            <option value="cy">Cymraeg</option>
          </select>
        </label>
      </header>

      <div role="group">
        <button disabled={!state} onClick={() => game.current?.newGame()}>
          {words.newGame}
        </button>
        <button disabled={!state?.canUndo} onClick={() => game.current?.undo()}>
          {words.undo}
        </button>
        <button disabled={!state?.canHint} onClick={() => game.current?.hint()}>
          {words.hint}
        </button>
        <button
          disabled={!state}
          aria-pressed={helping}
          onClick={() => (helping ? game.current?.closePage() : game.current?.openPage('help'))}
        >
          {words.help}
        </button>
        {actions.map(({ name, label }) => (
          <button key={name} onClick={() => game.current?.press(name)}>
            {label}
          </button>
        ))}
      </div>

      <FourStrength
        ref={game}
        className="game"
        controls="none"
        learner={pupil}
        player1Name={pupil}
        saveStorage={saveStorage}
        onFsChange={({ detail }) => setState(detail)}
        onFsActions={({ detail }) => setActions(detail.actions.filter(({ name }) => !FIXED.includes(name)))}
      >
        <img slot="coach" src={mascot} alt="" />
      </FourStrength>

      <section>
        <h2>{words.moves}</h2>
        <ol>
          {[...(state?.moves ?? '')].map((column, index) => (
            <li key={index}>
              {words.column} {column}
            </li>
          ))}
        </ol>
      </section>
    </main>
  );
}
