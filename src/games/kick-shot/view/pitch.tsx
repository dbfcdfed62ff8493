import { h, type VNode } from '@stencil/core';
import { coinShapes } from '../../../ui/coin';
import { BEATS, BIG_CALLS, callsOf, runOf } from '../commentary';
import type { View } from '../../../ui/view';
import type { KickShot } from '../types';
import { direction, GOAL_LINE } from '../model/state';
import { Ball } from './art';

const LINES = Array.from({ length: 2 * GOAL_LINE + 1 }, (_, index) => index - GOAL_LINE);
const SPACING = 12;

/** 300 by 200, with the centre spot at the origin. Each goal shows the coin of the side that aims at it. */
export function Grass(): VNode {
  return (
    <svg class="grass" viewBox="-150 -100 300 200" aria-hidden="true">
      {LINES.map(
        (line) =>
          line % 2 !== 0 &&
          line < GOAL_LINE && <rect x={line * SPACING} y="-90" width={SPACING} height="180" fill="#fff2" />,
      )}
      <g fill="none" stroke="#fff">
        <path d={LINES.map((line) => `M${line * SPACING}-90v180`).join('')} stroke-width="0.6" opacity="0.6" />
        <path
          d="M-132-90h264v180h-264zM0-90v180M-132-48h36v96h-36M132-48H96v96h36M0-24a24 24 0 1 0 .01 0"
          stroke-width="2"
        />
        <path d="M-132-28h-15v56h15M132-28h15v56h-15" fill="#fff5" stroke-width="2" />
      </g>
      {([1, 2] as const).map((player) => (
        <g class={`p${player}`} transform={`translate(${141 * direction(player)} -42) scale(0.8)`}>
          {coinShapes(player)}
        </g>
      ))}
    </svg>
  );
}

export function Pitch({ scene, send }: View<KickShot>): VNode {
  const { t, facts } = scene;
  const { ball, attacker } = scene.pitch;
  const run = runOf(facts);
  const steps = run ? Math.abs(run.to - run.from) : 0;
  const numbers = (values: Record<string, number>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, String(value)]));

  return (
    <div part="pitch" role="img" aria-label={scene.situation} data-place="turn" onClick={() => send({ type: 'turn' })}>
      <Grass />
      <div
        key="carrier"
        class={{ carrier: true, running: steps > 0 }}
        style={numbers({ at: ball, from: run?.from ?? 0, steps, step: BEATS.line })}
      >
        <svg class={`p${attacker} arrow`} viewBox="-30 -14 60 28" aria-hidden="true">
          <path
            d="M8-5h9v-6l12 11-12 11V5H8z"
            transform={`scale(${direction(attacker)} 1)`}
            stroke="#fff"
            stroke-width="1.5"
          />
          {coinShapes(attacker)}
        </svg>
        <div part="ball">
          <Ball />
        </div>
      </div>
      {Array.from({ length: steps }, (_, nth) => (
        <b
          key={`count${nth}`}
          class="count"
          style={numbers({
            at: run!.from + (nth + 1) * Math.sign(run!.to - run!.from),
            wait: nth * BEATS.line,
            odd: nth % 2,
          })}
        >
          {nth + 1}
        </b>
      ))}
      {callsOf(facts)
        .filter((call) => BIG_CALLS[call])
        .map((call) => (
          <b key={call + scene.moveCount} part="call" class={call} style={numbers({ length: BEATS.call })}>
            {t(`call-${call}`)}
          </b>
        ))}
    </div>
  );
}
