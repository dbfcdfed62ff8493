import { h, type VNode } from '@stencil/core';
import { Button } from './button';
import { Choice } from './choice';
import { OFF_ON, type GameController } from './game-controller';
import { AGAIN_ICON, CANCEL_ICON, COPY_ICON, PLAY_ICON } from './icons';
import { questionPage, type Content, type Page } from './overlay';
import { profilesPage } from './profiles';
import { saveCodePages } from './save-code-pages';

/** New game once a game is over, Cancel game while one is under way, and nothing before the first move. */
export function GameButton({ controller }: { controller: GameController }): VNode | null {
  const { shell, session } = controller;
  if (session.over) {
    return (
      <Button
        name="new-game"
        icon={PLAY_ICON}
        label={shell.t('newGame')}
        primary
        onPress={() => controller.newGame()}
      />
    );
  }
  if (!session.match.moves.length) return null;
  return <Button name="cancel" icon={CANCEL_ICON} label={shell.t('cancelGame')} onPress={() => shell.open('cancel')} />;
}

/** The pages that every game has, around the game's own score lines and settings. */
export function commonPages(
  controller: GameController,
  own: { scores: () => Content; settings: () => Content },
): Record<string, () => Page> {
  const { shell } = controller;
  const { t } = shell;
  const reset = (): void => {
    controller.resetScores();
    shell.open('scores');
  };

  return {
    ...saveCodePages(controller),
    who: () => profilesPage(controller),
    cancel: () => questionPage(shell, 'cancel', () => controller.confirmCancel()),
    reset: () => questionPage(shell, 'reset', reset, 'scores'),
    scores: () => ({
      title: t('scores'),
      body: [
        own.scores(),
        <Button name="reset" icon={AGAIN_ICON} label={t('reset')} onPress={() => shell.open('reset')} />,
      ],
    }),
    settings: () => ({
      title: t('settings'),
      body: [
        own.settings(),
        <Choice
          name="sound"
          legend={t('sound')}
          values={OFF_ON}
          value={controller.sound}
          label={t}
          onChoose={(value) => controller.chooseSound(value)}
        />,
        <Button name="code" icon={COPY_ICON} label={t('code')} onPress={() => shell.open('code')} />,
      ],
    }),
  };
}
