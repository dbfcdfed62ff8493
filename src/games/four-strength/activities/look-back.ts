import type { Judgement } from '../coach/review';
import type { Story } from '../coach/story';
import type { Controller } from '../controller';
import { landingCell, otherPlayer } from '../model/board';
import { after, lastCell, playerToMove, positionsOf, type Position } from '../model/position';
import type { Skill } from '../model/skills';
import type { Activity, Scene } from './activity';
import { Practice } from './practice';

/** One step: a move as it was played, or something said about it. */
type Step = [kind: 'move' | 'reply' | 'better' | 'praise', move: Judgement, skill?: Skill];

/** Steps through a finished game, starting at its turning point. */
export class LookBack implements Activity {
  private readonly positions: Position[];
  private story?: Story;
  private steps: Step[] = [];
  private at = 0;

  constructor(private readonly controller: Controller) {
    this.positions = positionsOf(controller.session.match.state);
  }

  start(): void {
    if (this.story) return;
    const { state, moves } = this.controller.session.match;
    this.controller.think('story', [state, state.moves.length - moves.length + 1], (story) => {
      const { judgements, turningPoint, reply, praise } = (this.story = story);
      for (const move of judgements) {
        const { ply } = move;
        if (ply <= (turningPoint?.ply ?? ply)) this.at = this.steps.length;
        this.steps.push(['move', move]);
        if (ply !== turningPoint?.ply) continue;
        if (reply) this.steps.push(['reply', move]);
        this.steps.push(['better', move]);
      }
      for (const { move, skill } of praise) this.steps.push(['praise', move, skill]);
    });
  }

  scene(): Scene {
    const { controller, positions, story, steps, at } = this;
    const { t } = controller;
    const done: Scene['actions'][0] = ['done', 'done', () => controller.begin()];
    if (!story) return { position: positions.at(-1)!, status: t('review'), note: t('wait'), actions: [done] };

    const [kind, { ply, column, verdict, better }, skill] = steps[at];
    // A move that hastened a sure loss has the words of one that search could not judge: a win could be forced.
    const slip = verdict === 'good' ? 'unknown' : verdict;
    const [before, position] = positions.slice(ply - 1);
    const player = playerToMove(before);
    const values = { name: controller.nameOf(player), other: controller.nameOf(otherPlayer(player)), column, ply };
    const go = (by: number) => (): void => {
      this.at = (at + by + steps.length) % steps.length;
      controller.show();
    };
    const scene: Scene = {
      position,
      player,
      status: t(
        kind === 'praise' ? 'wellDone' : ply === story.turningPoint?.ply ? 'turningPoint' : 'moveNumber',
        values,
      ),
      look: [lastCell(position)!],
      actions: [
        ['back', 'back', go(-1)],
        ['next', 'next', go(1), true],
        ['retry', 'tryFromHere', () => controller.begin(new Practice(controller, before, this))],
        done,
      ],
    };

    if (kind === 'reply')
      return { ...scene, position: story.reply!, playedOutFrom: ply, note: t('answer', { name: values.other }) };
    if (kind === 'better') {
      const note = t(slip === 'unknown' ? 'maybeBetter' : 'better', { column: better[0] });
      return { ...scene, position: after(before, better[0]), look: [landingCell(before.board, better[0])], note };
    }
    const remark = better.length
      ? t(slip, values)
      : kind === 'praise'
        ? skill
          ? t(`did-${skill}`)
          : t('niceIdea')
        : '';
    return { ...scene, note: `${t('played', values)} ${remark}` };
  }
}
