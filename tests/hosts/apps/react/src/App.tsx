import 'four-strength';
import 'four-strength/react';
import type { FourStrengthElement } from 'four-strength';
import { useEffect, useRef, useState, type ReactNode } from 'react';

export function App(): ReactNode {
  const game = useRef<FourStrengthElement>(null);
  const [name, setName] = useState('Ada');
  const [locked, setLocked] = useState(false);
  const [shown, setShown] = useState(true);
  const [heard, setHeard] = useState('');
  const [mounts, setMounts] = useState(0);
  useEffect(() => setMounts((count) => count + 1), []);

  return (
    <>
      <input id="name" value={name} onChange={({ target }) => setName(target.value)} />
      <button id="lock" onClick={() => setLocked(!locked)}>
        Lock
      </button>
      <button id="play" onClick={() => game.current?.play(4)}>
        Play
      </button>
      <button id="toggle" onClick={() => setShown(!shown)}>
        Toggle
      </button>
      <output id="heard">{heard}</output>
      <output id="mounts">{mounts}</output>
      {shown && (
        <four-strength
          ref={game}
          className="game"
          rules="classic"
          player1Name={name}
          player-2-name="Bo"
          no-settings={locked}
          strings={{ help: `Help ${name}` }}
          onfs-move={({ detail }) => setHeard((columns) => columns + detail.column)}
        />
      )}
    </>
  );
}
