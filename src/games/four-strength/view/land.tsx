// The landscape that both maps lie in.
import { h, type VNode } from '@stencil/core';
import { ANIMALS, faceOf } from '../../../art/animals';
import { EARNED_STAR, EMPTY_STAR } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import type { Page } from '../../../ui/overlay';
import { LearnerButton } from '../../../ui/profiles';
import type { Content, View } from '../../../ui/view';
import type { FourStrength, Snapshot } from '../types';

/** How far a stop lies along the path, and to which side of it, both in hundredths of the land. */
function spotOf(step: number, count: number): { along: number; aside: number } {
  return { along: (100 * (step + 0.5)) / count, aside: count === 1 ? 50 : step % 2 ? 30 : 70 };
}

/** The path through every stop, from side to side. The styles turn it to run down a tall box. */
function pathThrough(count: number, down: boolean): string {
  const point = (along: number, aside: number): string => (down ? `${100 - aside} ${along}` : `${along} ${aside}`);
  const bends = [...Array(count + 1).keys()].map((step) => {
    const [from, to] = [spotOf(step - 1, count), spotOf(step, count)];
    const middle = (from.along + to.along) / 2;
    return `${step ? '' : `M${point(from.along, from.aside)}`}C${point(middle, from.aside)} ${point(middle, to.aside)} ${point(to.along, to.aside)}`;
  });
  return bends.join('');
}

function Land({ count }: { count: number }): VNode {
  const tree = (step: number): VNode => {
    const { along, aside } = spotOf(step, count);
    return (
      <svg
        class="tree"
        viewBox="-22 -28 44 58"
        style={{ '--along': `${along}%`, '--aside': `${aside > 50 ? 16 : 88}%` }}
      >
        <path d="M0 0v26" stroke="#8a5a2b" stroke-width="7" stroke-linecap="round" />
        <circle cy="-6" r="21" />
      </svg>
    );
  };
  return (
    <div class="land" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="hill" d="M0 14Q17 0 37 8T100 3V100H0" />
        <path class="meadow" d="M0 80Q27 66 52 86T100 80V100H0" />
        <path class="road across" d={pathThrough(count, false)} />
        <path class="road down" d={pathThrough(count, true)} />
      </svg>
      {[...Array(count).keys()].map(tree)}
    </div>
  );
}

export function LandMap({ stops }: { stops: VNode[] }): VNode {
  return (
    <div class="map" style={{ '--stops': `${stops.length}` }}>
      <Land count={stops.length} />
      <div class="stops">{stops}</div>
    </div>
  );
}

interface StopProps {
  /** Gives the part `<name>-button`. */
  name: string;
  step: number;
  count: number;
  /** It gives the disc its colour. */
  theme: string;
  picture: Content;
  sign: Content;
  current: boolean;
  earned: boolean;
  locked?: boolean;
  onPress: () => void;
}

/** Scrolls the map alone, since `scrollIntoView` would move the host's page as well. */
function bringIntoView(stop?: HTMLElement): void {
  // A new element has no layout until the next frame.
  requestAnimationFrame(() => {
    const page = stop?.closest('[part=dialog]');
    if (page) page.scrollTop = stop!.offsetTop - page.clientHeight / 3;
  });
}

export function MapStop({
  name,
  step,
  count,
  theme,
  picture,
  sign,
  current,
  earned,
  locked,
  onPress,
}: StopProps): VNode {
  const { along, aside } = spotOf(step, count);
  return (
    <button
      part={`button ${name}-button`}
      class={{ stop: true, [`theme-${theme}`]: true, current, earned }}
      style={{ '--along': `${along}%`, '--aside': `${aside}%` }}
      aria-current={current ? 'step' : undefined}
      ref={current ? bringIntoView : undefined}
      disabled={locked}
      onClick={onPress}
    >
      {current && <Art class="guide" of={faceOf(ANIMALS.owl, 'happy')} />}
      <span class="disc">{picture}</span>
      <span class="sign">{sign}</span>
    </button>
  );
}

/** Her picture and her stars, which stay in sight on every map. */
export function badgeOf(
  { scene: { t, profile }, send }: View<FourStrength>,
  stars: number,
  more?: Content,
): Page['place'] {
  return {
    badge: [profile && <LearnerButton t={t} profile={profile} send={send} />, <StarCount t={t} count={stars} />, more],
  };
}

export function StarCount({ t, count }: { t: Snapshot['t']; count: number }): VNode {
  return (
    <b class="earnings" role="img" aria-label={t('stars', { count })}>
      <Art of={count ? EARNED_STAR : EMPTY_STAR} />
      {count}
    </b>
  );
}
