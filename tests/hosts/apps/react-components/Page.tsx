import type { FourStrengthElement } from 'four-strength';
import { BattleTans, FourStrength, FourStrengthBoard, KickShot, MatchBattle } from 'four-strength/react';
import { StrictMode, useRef, useState, type ReactNode } from 'react';

/** Each key that a game has asked the host for. */
export const asked = new Set<string>();

export function Page(): ReactNode {
  const game = useRef<FourStrengthElement>(null);
  const [heard, setHeard] = useState<string[]>([]);
  const [plain, setPlain] = useState(false);
  const [position, setPosition] = useState('44');
  const hear = ({ type, detail }: CustomEvent<{ game: string }>): void =>
    setHeard((before) => [...before, `${detail.game}:${type}`]);
  const common = {
    learner: 'ada',
    saveStorage: {
      getItem: (key: string) => (asked.add(key), sessionStorage.getItem(key)),
      setItem: (key: string, value: string) => sessionStorage.setItem(key, value),
    },
    onFsReady: hear,
  };
  const extras = plain ? {} : { player1Name: 'Ada', strings: { help: 'Help Ada' }, noSettings: true, onFsMove: hear };

  return (
    <StrictMode>
      <button id="play" onClick={() => game.current?.play(4)} />
      <button id="plain" onClick={() => setPlain(true)} />
      <button id="position" onClick={() => setPosition('1')} />
      <FourStrengthBoard position={position} interactive onFsMove={hear} style={{ width: 300 }} />
      <FourStrength ref={game} className="game" {...common} {...extras} />
      <KickShot {...common} />
      <MatchBattle {...common} />
      <BattleTans {...common} />
      <output id="heard">{heard.join(' ')}</output>
    </StrictMode>
  );
}
