import type { Advice } from '../coach/hint';
import type { Controller } from '../controller';
import { landingCell, otherPlayer } from '../model/board';
import { playerToMove, type Position } from '../model/position';
import type { Scene } from './activity';

/** A hint for one position, in three steps: a question, where to look, and the answer. */
export class HintSteps {
  private step = 0;
  private advice?: Advice;

  constructor(
    private readonly controller: Controller,
    private readonly position: Position,
  ) {}

  next(): void {
    const { controller } = this;
    if (!this.step) controller.think('advice', [this.position], (advice) => (this.advice = advice));
    // Impatient presses during the search must not skip the question.
    if (!this.step || this.advice) this.step++;
    controller.show();
  }

  /** What the hint adds to its position's scene. */
  scene(): Partial<Scene> {
    const { controller, position, advice, step } = this;
    const { t } = controller;
    if (!advice) return step ? { note: t('wait') } : {};
    const { reason, column, cells } = advice;
    const values = { name: controller.nameOf(otherPlayer(playerToMove(position))), column };
    if (step === 1) return { note: t(`ask-${reason}`, values) };
    if (step === 2) return { note: `${t('look')} ${t(`ask-${reason}`, values)}`, look: cells };
    return { note: t(`why-${reason}`, values), look: cells, point: landingCell(position.board, column) };
  }
}
