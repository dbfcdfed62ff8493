import { h, type VNode } from '@stencil/core';
import { Art } from '../../ui/art';
import type { Content } from '../../ui/view';
import { clientGame } from '../client/games';
import type { Seat, WatchedGame } from '../protocol/events';
import type { Desk } from './desk';
import { Modal, Press, type DeskView } from './parts';
import { nameOf } from './results';

function players(desk: Desk, { pupils }: WatchedGame): Content {
  return pupils.map((id, seat) => <bdi class={`seat${seat + 1}`}>{nameOf(desk, id)}</bdi>);
}

function stateOf(desk: Desk, { pupils, result }: WatchedGame): string {
  if (result) return result.winner === null ? 'A tie' : `${nameOf(desk, pupils[result.winner])} won`;
  const away = pupils.find((id) => desk.view!.pupils.some((pupil) => pupil.id === id && pupil.away));
  return away ? `${nameOf(desk, away)} is away` : 'Playing';
}

function card({ desk, change }: DeskView, game: WatchedGame): VNode {
  const { drawing, score } = clientGame(game.game).picture(game.watch);
  return (
    <button
      key={game.id}
      type="button"
      class="plain"
      name={`game-${game.id}`}
      onClick={() => change({ enlarged: { id: game.id } })}
    >
      <Art of={drawing} />
      {players(desk, game)}
      <small>{[score, stateOf(desk, game)].filter(Boolean).join(', ')}</small>
    </button>
  );
}

/** Each pupil's latest game keeps its place when it ends. Earlier ones are folded away. */
export function Wall(view: DeskView): VNode {
  const games = Object.values(view.desk.games) as WatchedGame[];
  const isLatest = (game: WatchedGame): boolean =>
    !game.result ||
    !games.some(({ id, pupils }) => id > game.id && pupils.some((pupil) => game.pupils.includes(pupil)));
  const earlier = games.filter((game) => !isLatest(game)).reverse();
  return (
    <section key="wall" aria-labelledby="wall-title">
      <h2 id="wall-title">Games</h2>
      {!games.length && <p>Each game shows here as it is played. Press one to enlarge it.</p>}
      <div key="latest" id="wall" class="wall">
        {games.filter(isLatest).map((game) => card(view, game))}
      </div>
      {earlier.length > 0 && (
        <details
          key="earlier"
          onToggle={({ target }) => view.change({ showsEarlier: (target as HTMLDetailsElement).open })}
        >
          <summary>Earlier games</summary>
          <div class="wall">{view.desk.showsEarlier && earlier.map((game) => card(view, game))}</div>
        </details>
      )}
    </section>
  );
}

export function Enlarged({ desk, change, order }: DeskView): VNode | null {
  const game = desk.enlarged && desk.games[desk.enlarged.id];
  if (!game) return null;
  const { id, pupils, result } = game;
  const { picture, history, studyLink } = clientGame(game.game);
  const steps = result ? history(game.watch) : [game.watch];
  const { step = steps.length - 1 } = desk.enlarged!;
  const { drawing, score } = picture(steps[step]);
  const goTo = (to: number) => (): void =>
    change({ enlarged: { id, step: Math.max(0, Math.min(to, steps.length - 1)) } });
  const end = (winner: Seat | null) => (): unknown =>
    confirm('End this game now?') && order({ type: 'end', duel: id, winner });

  const lookingBack = [
    <Press name="first" label="Start" onPress={goTo(0)} />,
    // A quick second press means a second step.
    ...[-1, 1].map((by) => (
      <button key={by} name={by < 0 ? 'back' : 'forward'} type="button" class="plain" onClick={goTo(step + by)}>
        {by < 0 ? 'Back' : 'Forward'}
      </button>
    )),
  ];
  const body = [
    <Art of={drawing} />,
    <p role="status" class="row">
      {players(desk, game)}{' '}
      {[score, step < steps.length - 1 ? `Move ${step}` : stateOf(desk, game)].filter(Boolean).join(', ')}
    </p>,
    <p class="row">
      {steps.length > 1 && lookingBack}
      {result && studyLink && (
        <a class="button" href={studyLink(game.watch)} target="_blank">
          Find the turning point
        </a>
      )}
      {!result && [
        <Press name="end-tie" label="End as a tie" disabled={!desk.online} onPress={end(null)} />,
        ...([0, 1] as const).map((seat) => (
          <Press
            name={`end-${seat}`}
            label={`End: ${nameOf(desk, pupils[seat])} wins`}
            disabled={!desk.online}
            onPress={end(seat)}
          />
        )),
      ]}
    </p>,
  ];
  return (
    <Modal
      name="enlarged"
      title={pupils.map((pupil) => nameOf(desk, pupil)).join(' and ')}
      body={body}
      onClose={() => change({ enlarged: undefined })}
    />
  );
}
