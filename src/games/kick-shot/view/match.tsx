import { h, type VNode } from '@stencil/core';
import { Coin } from '../../../ui/coin';
import { Icon } from '../../../ui/icons';
import { shownState } from '../commentary';
import type { Controller } from '../controller';
import { mustRoll } from '../model/legal-moves';
import { Die } from './art';
import { Pitch } from './pitch';

const CARDS_ICON = 'M9 3h11v16H9zM5 6 2 7l4 15 8-3';

export function MatchView({ controller }: { controller: Controller }): VNode {
  const { t, session, action, computersTurn } = controller;
  const { state, moves } = session.match;
  const { goals, half, turns, halfTurns } = shownState(state, action);
  const [first, second] = goals;
  const rolled = action?.facts.some(({ type }) => type === 'dice');
  const label = computersTurn ? t('wait') : mustRoll(state) ? t('roll') : t('myCards');

  return (
    <div key="match" class="match">
      <div class="tally">
        <div class="goals" part="score" role="img" aria-label={t('score', { first, second })}>
          <Coin player={1} />
          {first} : {second}
          <Coin player={2} />
        </div>
        <span key={turns}>{t('clock', { half, count: Math.max(0, halfTurns - turns) })}</span>
      </div>
      <Pitch controller={controller} />
      <div class="controls">
        <div key={moves.length} part="dice" class={{ rolled: !!rolled }}>
          {state.dice.map((value) => (
            <Die value={value} />
          ))}
        </div>
        {!session.over && (
          <button
            key="turn"
            part="button turn-button"
            class={{ primary: !computersTurn }}
            tabindex="0"
            aria-disabled={String(computersTurn)}
            onClick={(event) => controller.press(event)}
            onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
          >
            <span key={label}>
              {!mustRoll(state) && <Icon path={CARDS_ICON} />}
              {label}
            </span>
          </button>
        )}
      </div>
    </div>
  );
}
