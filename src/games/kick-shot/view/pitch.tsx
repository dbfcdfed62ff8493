import { h, type VNode } from '@stencil/core';
import { Art, Confetti } from '../../../ui/art';
import type { View } from '../../../ui/view';
import { die } from '../art/things';
import { BEATS, beatsOf, BIG_CALLS, callsOf, runOf } from '../commentary';
import type { KickShot, Scene } from '../types';
import { Field } from './field';

function variables(values: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, String(value)]));
}

/** A number on each line that the ball has crossed, to count along with. */
function counts({ facts, pitch, moveCount }: Scene): VNode[] {
  const run = runOf(facts);
  if (run?.to !== pitch.ball) return [];
  return Array.from({ length: Math.abs(run.to - run.from) }, (_, nth) => (
    <b
      key={`count ${moveCount} ${nth}`}
      class="count"
      style={variables({
        at: run.from + (nth + 1) * Math.sign(run.to - run.from),
        wait: nth * BEATS.line,
        odd: nth % 2,
      })}
    >
      {nth + 1}
    </b>
  ));
}

export function Pitch({ scene, send }: View<KickShot>): VNode {
  const { t, facts, moveCount, rolled } = scene;
  const latest = facts.at(-1);
  const calls = callsOf(facts).filter((call) => BIG_CALLS[call]);

  return (
    <div
      part="pitch"
      role="img"
      aria-label={scene.shownSituation}
      data-place="turn"
      onClick={() => send({ type: 'turn' })}
    >
      <Field
        lineup={scene.lineup}
        robots={!!scene.setup.computer}
        beats={scene.suspense && latest?.type === 'run' ? beatsOf(latest) : undefined}
      />
      {counts(scene)}
      <div key={`dice ${moveCount}`} part="dice" class={{ rolled }}>
        {scene.dice.map((value) => (
          <span>
            <Art of={die(value)} />
          </span>
        ))}
      </div>
      {calls.includes('goal') && <Confetti seed={moveCount} />}
      {calls.map((call) => (
        <b
          key={call + moveCount}
          part="call"
          class={call}
          style={variables({ length: beatsOf({ type: 'call', call }) })}
        >
          {t(`call-${call}`)}
        </b>
      ))}
    </div>
  );
}
