import { h, type VNode } from '@stencil/core';
import type { Drawing } from '../../../art/drawing';
import { Art } from '../../../ui/art';
import type { View } from '../../../ui/view';
import { CLASHES, MISSING_SHIELD } from '../art/gems';
import type { MatchBattle } from '../types';
import { columnReport } from '../words';

function piece(name: string, drawing: Drawing, count: number): VNode {
  return (
    <div key={`${name} ${count}`} class={name}>
      <Art of={drawing} />
      {count > 0 && <b>{count}</b>}
    </div>
  );
}

/** One side's swords, the shields in their way, and what gets through. Nothing is drawn for a zero. */
export function Clash({
  kind,
  blow,
  guard,
}: {
  kind: keyof typeof CLASHES;
  blow: number;
  guard: number;
}): VNode | null {
  if (!blow && !guard) return null;
  const { sword, shield, burst } = CLASHES[kind];
  return (
    <div key={kind} class={{ clash: true, [kind]: true, blocked: blow <= guard }}>
      {blow > 0 && piece('blow', sword, blow)}
      {(guard > 0 || kind === 'threat') && piece('guard', guard ? shield : MISSING_SHIELD, guard)}
      {blow > guard && piece('through', burst, blow - guard)}
    </div>
  );
}

export function BattleBar({ scene: { t, frame, column: lit } }: View<MatchBattle>): VNode {
  const { fight } = frame;
  const { skill, attack, defence } = fight;
  return (
    <div part="battle-bar" role="group" aria-label={t('bar')}>
      {attack.map((blow, column) => (
        <div
          class={{ lane: true, now: column === frame.column, lit: column === lit }}
          role="img"
          aria-label={columnReport(t, fight, column)}
        >
          <Clash kind="threat" blow={skill.attack[column]} guard={defence[column]} />
          <Clash kind="strike" blow={blow} guard={skill.defence[column]} />
        </div>
      ))}
    </div>
  );
}
