import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Coin } from '../../../ui/coin';
import { commonPages, GameButton } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { BACK_ICON, HELP_ICON, PLAY_ICON } from '../../../ui/icons';
import { Scoreboard } from '../../../ui/scoreboard';
import { isUnderWay } from '../commentary';
import { OPPONENTS, type Controller } from '../controller';
import { MODES, winnerOf } from '../model/state';
import { Ball, Die } from './art';
import { cardsPage, handoverPage } from './cards';
import { helpPage } from './help';
import { MatchView } from './match';
import { Grass } from './pitch';

function OpponentChoice({ controller }: { controller: Controller }): VNode {
  const { t, session, given } = controller;
  return (
    <Choice
      name="opponent"
      legend={t('opponent')}
      values={OPPONENTS}
      value={controller.setup(session.match.id).computer ? 'computer' : 'human'}
      label={t}
      onChoose={(value) => controller.choose('opponent', value, given.opponent)}
    />
  );
}

function Home({ controller }: { controller: Controller }): VNode {
  const { t, session, given, options } = controller;
  return (
    <div key="home" class="home">
      <div class="poster">
        <Grass />
        <div>
          <Die value={4} />
          <Ball />
          <Die value={6} />
        </div>
      </div>
      {!options.noSettings && (
        <Choice
          name="mode"
          legend={t('mode')}
          values={MODES}
          value={session.match.setup.mode}
          label={t}
          onChoose={(mode) => controller.choose('mode', mode, given.mode)}
        />
      )}
      {!options.noSettings && <OpponentChoice controller={controller} />}
    </div>
  );
}

export function Screen({ controller }: { controller: Controller }): VNode {
  const { t, session, shell, status, atHome, action } = controller;
  const { state, setup, id, moves } = session.match;
  const player = session.over ? winnerOf(state) : state.player;
  const next = controller.setup(id);
  const text = atHome
    ? (controller.goalNote ?? t(`about-${setup.mode}`))
    : controller.commentary || controller.goalNote;
  return (
    <Frame
      controller={controller}
      title={t('title')}
      status={[!atHome && player && <Coin player={player} />, status]}
      statusKey={status}
      area={atHome ? <Home controller={controller} /> : <MatchView controller={controller} />}
      caption={
        !atHome &&
        !session.over &&
        !isUnderWay(action) && <span key={controller.situation}>{controller.situation}</span>
      }
      note={text}
      actions={
        atHome ? (
          [
            <Button
              name="play"
              icon={PLAY_ICON}
              label={t('play')}
              primary
              onPress={() => controller.showHome(false)}
            />,
            <Button name="rules" icon={HELP_ICON} label={t('howToPlay')} onPress={() => shell.open('help', 'rules')} />,
          ]
        ) : moves.length ? (
          <GameButton controller={controller} />
        ) : (
          <Button name="back" icon={BACK_ICON} label={t('back')} onPress={() => controller.showHome(true)} />
        )
      }
      pages={{
        help: () => helpPage(controller),
        cards: () => cardsPage(controller),
        handover: () => handoverPage(controller),
        ...commonPages(controller, {
          scores: () => <Scoreboard controller={controller} />,
          settings: () => [
            // One group of radio buttons at a time may have this name.
            !atHome && <OpponentChoice controller={controller} />,
            next.computer !== setup.computer && <p class="note">{t('nextMatch')}</p>,
          ],
        }),
      }}
    />
  );
}
