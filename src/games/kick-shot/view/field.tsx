import { h, type VNode } from '@stencil/core';
import { OUTLINE, type Shape } from '../../../art/drawing';
import { Art } from '../../../ui/art';
import { footballer } from '../art/footballers';
import { CROWD, CROWD_BOX, FIELD, FIELD_BOX } from '../art/stadium';
import { BALL } from '../art/things';
import type { Lineup } from '../lineup';

function Scenery({ box, fit, shapes }: { box: string; fit: string; shapes: Shape[] }): VNode {
  return (
    <svg class="scenery" viewBox={box} preserveAspectRatio={fit} aria-hidden="true" {...OUTLINE}>
      {shapes.map((shape) => (
        <path {...shape} />
      ))}
    </svg>
  );
}

export function Crowd({ cheering }: { cheering?: boolean }): VNode {
  return (
    <div class="stands">
      <div class={{ cheering: !!cheering }}>
        <Scenery box={CROWD_BOX} fit="xMidYMax slice" shapes={CROWD} />
      </div>
    </div>
  );
}

interface FieldProps {
  lineup: Lineup;
  /** The computer's team are robots. */
  robots: boolean;
  /** How long everybody takes to reach their place. */
  beats?: number;
}

/** The grass, both teams and the ball. */
export function Field({ lineup: { figures, ball, carrier, cheering }, robots, beats = 1.5 }: FieldProps): VNode {
  // A mover is one line wide.
  const moveTo = (lines: number): Record<string, string> => ({
    transform: `translateX(${100 * lines}%)`,
    transitionDuration: `calc(var(--motion) * ${beats})`,
  });
  return (
    <div class="field">
      <Scenery box={FIELD_BOX} fit="none" shapes={FIELD} />
      {figures.map(({ at, dive, ...who }) => (
        <div class={`mover ${who.role} team${who.player}`} style={moveTo(at)}>
          <div class={`figure ${dive ?? (who.player === cheering ? 'cheering' : '')}`}>
            <Art of={footballer({ ...who, robot: robots && who.player === 2 })} />
          </div>
        </div>
      ))}
      <div class="mover" style={moveTo(ball)}>
        <div part="ball">
          <Art of={BALL} />
        </div>
        {carrier && (
          <svg class={`team${carrier} arrow`} viewBox="-14 -11 28 22" {...OUTLINE}>
            <path d="M-12-4H2v-5l10 9L2 9V4h-14z" fill="currentColor" stroke-width="2" />
          </svg>
        )}
      </div>
    </div>
  );
}
