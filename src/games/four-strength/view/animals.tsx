import { h, type VNode } from '@stencil/core';
import { ANIMALS, faceOf, type Mood } from '../../../art/animals';
import { MEDAL } from '../../../art/prizes';
import { Art } from '../../../ui/art';
import { Button } from '../../../ui/button';
import { Coin } from '../../../ui/coin';
import type { Page } from '../../../ui/overlay';
import type { View } from '../../../ui/view';
import { LEVELS, type Level } from '../model/game';
import { lastCell, winnerOf, winsAt } from '../model/position';
import type { FourStrength, Scene } from '../types';

const SPECIES = [ANIMALS.chick, ANIMALS.rabbit, ANIMALS.cat, ANIMALS.bear, ANIMALS.fox, ANIMALS.owl];

export function Face({ level, mood }: { level: Level; mood?: Mood }): VNode {
  return <Art class="face" of={faceOf(SPECIES[level - 1], mood)} />;
}

export function AllFaces(): VNode {
  return (
    <span class="faces">
      {LEVELS.map((level) => (
        <Face level={level} />
      ))}
    </span>
  );
}

/** The animal cheers a win, and is surprised by a loss or a block. It never gives away a move to come. */
export function moodOf({ position, computer, player, open }: Scene): Mood {
  const winner = winnerOf(position);
  if (winner) return winner === computer ? 'happy' : 'surprised';
  if (open || player !== computer) return 'calm';
  return position.moves && winsAt(position, lastCell(position)!, computer!) ? 'surprised' : 'thinking';
}

/** None is locked. Each one beaten wears the child's medal. */
export function animalsPage({ scene: { t, totals, level: playing, kind }, send }: View<FourStrength>): Page {
  const tile = (level: Level): VNode => {
    const beaten = `wonVs${level}` in totals;
    return (
      <Button
        key={`level${level}`}
        name="animal"
        icon={[
          <Face level={level} mood={level === playing ? 'happy' : 'calm'} />,
          beaten && <Art class="medal" of={MEDAL} />,
        ]}
        label={t(`level${level}`)}
        detail={beaten ? t('beaten') : `${t('level')} ${level}`}
        onPress={() => send({ type: 'play-level', level })}
      />
    );
  };
  const isUnit = kind === 'unit';
  return {
    title: t('animals'),
    parent: isUnit ? 'unit' : undefined,
    body: [
      <div class="tiles">{LEVELS.map(tile)}</div>,
      !isUnit && (
        <Button
          name="friend"
          icon={[<Coin player={1} />, <Coin player={2} />]}
          label={t('human')}
          onPress={() => send({ type: 'play-level' })}
        />
      ),
    ],
  };
}
