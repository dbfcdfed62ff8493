import 'four-strength';
import 'four-strength/react';
import type { FourStrengthElement, FourStrengthEvents } from 'four-strength';
import { useEffect, useState, type ReactNode } from 'react';

export function App(): ReactNode {
  // In state, not in a ref, so that the effects run again for each new element.
  const [game, setGame] = useState<FourStrengthElement | null>(null);
  const [name, setName] = useState('Ada');
  const [locked, setLocked] = useState(false);
  const [shown, setShown] = useState(true);
  const [heard, setHeard] = useState('');
  const [mounts, setMounts] = useState(0);
  useEffect(() => setMounts((count) => count + 1), []);

  useEffect(() => {
    if (game) game.strings = { help: `Help ${name}` };
  }, [game, name]);

  useEffect(() => {
    const onMove = ({ detail }: FourStrengthEvents['fs-move']): void => setHeard((columns) => columns + detail.column);
    game?.addEventListener('fs-move', onMove);
    return () => game?.removeEventListener('fs-move', onMove);
  }, [game]);

  return (
    <>
      <input id="name" value={name} onChange={({ target }) => setName(target.value)} />
      <button id="lock" onClick={() => setLocked(!locked)}>
        Lock
      </button>
      <button id="play" onClick={() => game?.play(4)}>
        Play
      </button>
      <button id="toggle" onClick={() => setShown(!shown)}>
        Toggle
      </button>
      <output id="heard">{heard}</output>
      <output id="mounts">{mounts}</output>
      {shown && (
        <four-strength
          ref={setGame}
          class="game"
          rules="classic"
          player-1-name={name}
          player-2-name="Bo"
          no-settings={locked}
        />
      )}
    </>
  );
}
