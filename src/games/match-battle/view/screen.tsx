import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { commonPages, GameButton } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { HINT_ICON, STAR_ICON } from '../../../ui/icons';
import type { Controller } from '../controller';
import { forecastOf } from '../describe';
import { extraMoveRefusal, type Fight } from '../model/fight';
import { Arena } from './arena';
import { helpPage, ladderPage, Scores } from './pages';

function columnSums({ t }: Controller, { skill, attack, defence }: Fight, column: number): string {
  const line = (key: 'youTake' | 'bossTakes', blow: number, guard: number): string =>
    // Isolated, so that a sum reads from left to right in every language.
    !blow ? '' : t(key, { sum: blow > guard ? `\u2066${blow} − ${guard} = ${blow - guard}\u2069` : t('blocked') });
  const lines = [
    line('youTake', skill.attack[column], defence[column]),
    line('bossTakes', attack[column], skill.defence[column]),
  ];
  return [t('column', { column: column + 1 }), ...lines].join(' ');
}

export function Screen({ controller }: { controller: Controller }): VNode {
  const { t, session, shell, frames, note, noHints, fixedBoss, ladder } = controller;
  const { state, moves } = session.match;
  const frame = frames[0] ?? { fight: state, beats: 0 };
  const status = controller.statusOf(frame.fight);
  const forecast = t('forecast', forecastOf(frame.fight));
  const playing = !session.over;
  // The buttons of the end would give it away, and invite a tap that skips the last battle.
  const ended = !playing && !frames.length;
  const next = state.status === 'won' && !fixedBoss && ladder.bosses[ladder.reached(session.totals)];
  const shownNote =
    frame.column !== undefined ? columnSums(controller, frame.fight, frame.column) : frames.length ? '' : note;

  return (
    <Frame
      controller={controller}
      title={t('title')}
      status={status}
      statusKey={status}
      area={<Arena controller={controller} frame={frame} />}
      caption={
        ended ? (
          next && next.name !== state.boss.name && <b key="next">{t('nextBoss', { name: controller.nameOf(next) })}</b>
        ) : (
          <b key={forecast} part="forecast">
            {forecast}
          </b>
        )
      }
      note={moves.length ? shownNote : note || t('start')}
      actions={[
        playing && !noHints && (
          <Button name="hint" icon={HINT_ICON} label={t('hint')} onPress={() => controller.hint()} />
        ),
        playing && moves.length > 0 && (
          <Button
            name="extra-move"
            icon="M14 2 4 14h7l-2 8L20 9h-7z"
            label={t('extraMove')}
            primary={!extraMoveRefusal(state)}
            onPress={() => controller.press('extra-move')}
          />
        ),
        !fixedBoss && (ended || !moves.length) && (
          <Button name="bosses" icon={STAR_ICON} label={t('bosses')} onPress={() => shell.open('bosses')} />
        ),
        (playing || ended) && <GameButton controller={controller} />,
      ]}
      pages={{
        help: () => helpPage(controller),
        bosses: () => ladderPage(controller),
        ...commonPages(controller, { scores: () => <Scores controller={controller} />, settings: () => null }),
      }}
    />
  );
}
