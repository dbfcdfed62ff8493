import { h, type VNode } from '@stencil/core';
import { EARNED_STAR, EMPTY_STAR, MEDAL } from '../../../art/prizes';
import { isComplete } from '../../../runtime/scene';
import { Art } from '../../../ui/art';
import { Button } from '../../../ui/button';
import { Coin } from '../../../ui/coin';
import { commonPages } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { StepBar } from '../../../ui/goal';
import { AGAIN_ICON, CLASS_ICON, HELP_ICON, HINT_ICON, Icon, STAR_ICON, UNDO_ICON, YES_ICON } from '../../../ui/icons';
import { loungePages } from '../../../ui/lounge-page';
import { Scoreboard } from '../../../ui/scoreboard';
import type { Seat } from '../../../ui/seats';
import type { Content, View } from '../../../ui/view';
import type { FourStrength } from '../types';
import { WEEKS } from '../unit/plan';
import { AllFaces, animalsPage, Face, moodOf } from './animals';
import { Board, coinsOf } from './board';
import { CheckTable } from './check-result';
import { Corner, SKILL_PICTURES } from './corner';
import { helpPage } from './help';
import { EYE_ICON, LESSON_ICON, lessonsPage, SKIP_ICON, STAGE_ICONS } from './lessons';
import { CHART_ICON, progressPage } from './progress';
import { puzzleMap } from './puzzle-map';
import { levelRecords } from './scores';
import { settings } from './settings';
import { MAP_ICON, unitMap } from './unit-map';
import { weekPage } from './unit-week';

type Scene = View<FourStrength>['scene'];

const REVIEW_ICON = 'M10 3a7 7 0 1 0 .01 0M15 15l6 6';

const ACTION_ICONS = {
  hint: HINT_ICON,
  retry: AGAIN_ICON,
  undo: UNDO_ICON,
  done: YES_ICON,
  review: REVIEW_ICON,
  puzzles: STAR_ICON,
  lounge: CLASS_ICON,
  lesson: LESSON_ICON,
  lessons: LESSON_ICON,
  skip: SKIP_ICON,
  show: EYE_ICON,
  answer: EYE_ICON,
  pass: HELP_ICON,
  map: MAP_ICON,
  unit: MAP_ICON,
};

function seatsOf(scene: Scene): Seat[] {
  const { t, names, wins, computer, level, position } = scene;
  return ([1, 2] as const).map((player) => ({
    player,
    art: [player === computer && <Face level={level!} mood={moodOf(scene)} />, <Coin player={player} />],
    name: names[player],
    score: wins[player] !== undefined && t('seatWins', { count: wins[player] }),
    toMove: player === scene.player && (position.status === 'playing' || position.status === 'won'),
  }));
}

/** Only what is on offer is drawn. */
function actionArt({ actions, position, kind }: Scene): Record<string, Content> {
  const art: Record<string, Content> = { ...ACTION_ICONS };
  for (const { name, intent } of actions) {
    if (name === 'opponent') art.opponent = <AllFaces />;
    if (name === 'puzzles' && kind === 'game' && !position.moves) art.puzzles = <Corner rows={SKILL_PICTURES.own} />;
    if (intent.type === 'play-level') art.level = <Face level={intent.level!} />;
  }
  return art;
}

function prizeOf({ medal, stars }: Scene): Content {
  if (stars) return [1, 2].map((star) => <Art of={star <= stars ? EARNED_STAR : EMPTY_STAR} />);
  return medal && <Art of={MEDAL} />;
}

function badgeOf(scene: Scene): Content {
  const icon = scene.stage && STAGE_ICONS[scene.stage];
  return icon ? <Icon path={icon} /> : scene.player && <Coin player={coinsOf(scene, scene.player)} />;
}

export function Screen(view: View<FourStrength>): VNode {
  const { scene, send } = view;
  const { t, position, computer, kind, steps } = scene;
  const animalWonOrLost = kind === 'game' && computer && position.status === 'won';
  const common = { ...scene, send };
  return (
    <Frame
      {...view}
      // The check and the unit show for themselves how far she is.
      scene={
        /check|unit/.test(scene.goal?.goal ?? '') && !isComplete(scene.goal) ? { ...scene, goal: undefined } : scene
      }
      area={[scene.checks && <CheckTable t={t} checks={scene.checks} />, <Board {...view} />]}
      seats={scene.you ? undefined : seatsOf(scene)}
      badge={badgeOf(scene)}
      overCoach={steps && <StepBar {...steps} />}
      portrait={animalWonOrLost && <Face level={scene.level!} mood={moodOf(scene)} />}
      prize={prizeOf(scene)}
      art={actionArt(scene)}
      poster={scene.tiny && <Corner rows="..... ..2.. .221. 1111." />}
      pages={{
        help: () => helpPage(view),
        ...loungePages(common),
        opponent: () => animalsPage(view),
        unit: () => unitMap(view),
        ...Object.fromEntries(WEEKS.map((_, week) => [`week-${week + 1}`, () => weekPage(view, week)])),
        puzzles: () => puzzleMap(view),
        lessons: () => lessonsPage(view),
        progress: () => progressPage(view),
        ...commonPages(common, {
          scores: () => [
            <Scoreboard {...scene} />,
            levelRecords(view),
            <Button
              name="progress"
              icon={CHART_ICON}
              label={t('progress')}
              onPress={() => send({ type: 'open', page: 'progress' })}
            />,
          ],
          settings: () => settings(view),
        }),
      }}
    />
  );
}
