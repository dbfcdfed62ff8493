import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { commonPages, GameButton } from '../../../ui/common-pages';
import { Frame } from '../../../ui/frame';
import { COPY_ICON, HINT_ICON, PLAY_ICON, SCORES_ICON, YES_ICON } from '../../../ui/icons';
import { loungePage, openLounge } from '../../../ui/lounge-page';
import type { Content } from '../../../ui/overlay';
import type { Controller } from '../controller';
import { figureOf } from '../model/figures';
import { GUIDES } from '../options';
import { Figure } from './figure';
import { bestTimes, helpPage, pickPage, sharePage } from './pages';
import { Workbench } from './table';

function LoungeButton({ controller: { t, shell, props, onTitle } }: { controller: Controller }): VNode | null {
  if (!props.lounge) return null;
  return (
    <Button
      name="lounge"
      icon="M3 5v14l8-7zm18 0v14l-8-7z"
      label={t('lounge')}
      primary={onTitle}
      onPress={() => openLounge(shell)}
    />
  );
}

function Title({ controller }: { controller: Controller }): VNode {
  const { t, menu, shell } = controller;
  return (
    <div key="title" class="home">
      <div class="poster">
        <div>
          {['square', 'cat', 'house'].map((id) => (
            <Figure poses={figureOf(id)} coloured />
          ))}
        </div>
      </div>
      <div class="buttons">
        <Button
          name="one-player"
          icon={PLAY_ICON}
          label={t('onePlayer')}
          primary
          onPress={() => menu.openPicker('single')}
        />
        <LoungeButton controller={controller} />
        <Button
          name="high-scores"
          icon={SCORES_ICON}
          label={t('highScores')}
          onPress={() => shell.open('scores', 'high-scores')}
        />
      </div>
    </div>
  );
}

function actionsOf(controller: Controller): Content {
  const { t, menu, session, given } = controller;
  if (controller.onTitle)
    return <Button name="make" icon="M4 20l1-5L16 4l4 4L9 19z" label={t('make')} onPress={() => menu.make(true)} />;
  if (menu.making) {
    return [
      <Button name="share" icon={COPY_ICON} label={t('share')} primary onPress={() => menu.share()} />,
      <Button name="done" icon={YES_ICON} label={t('done')} onPress={() => menu.make(false)} />,
    ];
  }
  return [
    !session.over && !given.noHints && (
      <Button
        name="hint"
        icon={HINT_ICON}
        label={t('hint')}
        cost={controller.hintCost && t(controller.hintCost)}
        onPress={() => controller.hint()}
      />
    ),
    (session.over || !session.match.moves.length) && <LoungeButton controller={controller} />,
    <GameButton controller={controller} />,
  ];
}

export function Screen({ controller }: { controller: Controller }): VNode {
  const { t, menu, status, onTitle, note } = controller;
  return (
    <Frame
      controller={controller}
      title={t('title')}
      status={status}
      statusKey={status}
      area={onTitle ? <Title controller={controller} /> : <Workbench controller={controller} />}
      caption={null}
      note={menu.making ? t(menu.problem ?? 'makeHow') : note}
      actions={actionsOf(controller)}
      pages={{
        help: () => helpPage(controller),
        lounge: () => loungePage(controller.shell, t('lounge'), t('noLounge')),
        pick: () => pickPage(controller),
        share: () => sharePage(controller),
        ...commonPages(controller, {
          scores: () => bestTimes(controller),
          settings: () => (
            <Choice
              name="guide"
              legend={t('guide')}
              values={GUIDES}
              value={controller.guide}
              label={(guide) => t(`guide-${guide}`)}
              onChoose={(guide) => controller.chooseGuide(guide)}
            />
          ),
        }),
      }}
    />
  );
}
