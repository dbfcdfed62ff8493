// Pair everyone, and the tournament with its standings.
import { h, type VNode } from '@stencil/core';
import { en as tangrams } from '../../games/battle-tans/texts';
import { FIGURE_IDS } from '../../games/battle-tans/model/figures';
import { fillScreen, fillsScreen, leaveFullScreen } from '../../platform/full-screen';
import { downloadFile } from '../../platform/handouts';
import { Art } from '../../ui/art';
import type { Content } from '../../ui/view';
import { clientGame } from '../client/games';
import { faceOfPupil } from '../client/pupils';
import { Select } from '../client/view/fields';
import { allowedTerms } from '../client/visit';
import { LIMITS } from '../protocol/limits';
import { Press, type DeskView } from './parts';
import { english, nameOf, tournamentCsv } from './results';

const FIGURES = FIGURE_IDS.map((id): [string, string] => [id, tangrams[`figure-${id}`]]);

function startButtons({ desk, view, order, change }: DeskView): Content {
  const game = clientGame(view.invitation.game);
  const terms = allowedTerms(desk.terms[game.tag] ?? game.firstTerms, view.weapons);
  const playing = Object.values(desk.games).some((each) => !each!.result);
  const losses = [
    playing && 'Games under way end as ties.',
    view.tournament && 'The last tournament’s standings are replaced.',
  ].filter(Boolean);
  const start = (): unknown =>
    (!losses.length || confirm(`Start a tournament? ${losses.join(' ')}`)) &&
    order({ type: 'round', number: 1, terms });
  return [
    <div class="terms">
      {game.fields(terms, { t: english, weapons: view.weapons, figures: FIGURES }).map((field) => (
        <Select field={field} onChoose={(chosen) => change({ terms: { ...desk.terms, [game.tag]: chosen } })} />
      ))}
    </div>,
    <p class="row">
      <Press name="pair" main label="Pair everyone" onPress={() => order({ type: 'pair', terms })} />
      <Press name="tournament" label="Start a tournament" onPress={start} />
    </p>,
  ];
}

function roundButtons({ desk, view, order }: DeskView): Content {
  const { rounds, terms } = view.tournament!;
  const { games, bye } = rounds.at(-1)!;
  const open = games.filter(({ result }) => !result);
  const endAll = (): void => {
    if (confirm('End the games that are still going, as ties?'))
      for (const { duel } of open) order({ type: 'end', duel: duel!, winner: null });
  };
  const finish = (): unknown =>
    confirm(`End the tournament?${open.length ? ' Games that are still going end as ties.' : ''}`) &&
    order({ type: 'finish' });
  return [
    <p id="round" role="status">
      Round {rounds.length}: {games.length - open.length} of {games.length} games finished.{' '}
      {bye && `${nameOf(desk, bye)} sits this one out, and gets a point.`}
    </p>,
    <p class="row">
      <Press
        name="round"
        main
        label="Next round"
        disabled={open.length > 0 || rounds.length >= LIMITS.rounds}
        onPress={() => order({ type: 'round', number: rounds.length + 1, terms })}
      />
      {open.length > 0 && <Press name="end-all" label="End the slow games" onPress={endAll} />}
      <Press name="finish" label="End the tournament" onPress={finish} />
    </p>,
  ];
}

export function Play(deskView: DeskView): VNode {
  const { desk, view } = deskView;
  return (
    <section key="play" aria-labelledby="play-title">
      <h2 id="play-title">Play {clientGame(view.invitation.game).title}</h2>
      <fieldset disabled={!desk.online}>
        {view.tournament?.over === false ? roundButtons(deskView) : startButtons(deskView)}
      </fieldset>
    </section>
  );
}

export function Standings({ desk, view }: DeskView): VNode | null {
  if (!view.tournament) return null;
  const { standings, over } = view.tournament;
  const enlarge = (): void =>
    void (fillsScreen(document) ? leaveFullScreen(document) : fillScreen(document.getElementById('standings')!));
  return (
    <section key="standings" id="standings" aria-labelledby="standings-title">
      <h2 id="standings-title">{over ? 'Final standings' : 'Standings'}</h2>
      <ol>
        {standings.map(({ id, place, points }) => (
          <li key={id}>
            <b>{place}.</b> <Art of={faceOfPupil(id)} /> <bdi>{nameOf(desk, id)}</bdi>{' '}
            <b>{`${points} ${points === 1 ? 'point' : 'points'}`}</b>
          </li>
        ))}
      </ol>
      <p class="row">
        <Press name="full-screen" label="Full screen" onPress={enlarge} />
        <Press
          name="csv"
          label="Download as CSV"
          onPress={() => downloadFile('tournament.csv', tournamentCsv(desk), 'text/csv')}
        />
      </p>
    </section>
  );
}
