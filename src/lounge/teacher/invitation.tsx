import { h, type VNode } from '@stencil/core';
import { LANGUAGES } from '../../core/languages';
import { qrImage } from '../../embed/qr';
import { CLIENT_GAMES, clientGame } from '../client/games';
import { Select } from '../client/view/fields';
import { SHORT_PATHS, type LoungeGame } from '../protocol/vocabulary';
import { Press, type DeskView } from './parts';

let drawn = { link: '', image: '' };

/** The wall redraws the page several times a second, and the link rarely changes. */
function qrOf(link: string): string {
  if (drawn.link !== link) drawn = { link, image: qrImage(link)! };
  return drawn.image;
}

/** The lists, the address and the QR code all come from the server's one record of the choice. */
export function Invitation({ desk, view, server, order }: DeskView): VNode {
  const { code } = desk.key!;
  const { game, lang, profiles } = desk.pending.reduce(
    (shown, sent) => (sent.type === 'invite' ? sent : shown),
    view.invitation,
  );
  const address = new URL(SHORT_PATHS[game], server).href;
  const link = `${address}?class-code=${code}&lang=${lang}${profiles ? '&profiles=true' : ''}`;
  const invite = (changes: object): void => order({ type: 'invite', game, lang, profiles, ...changes });
  const elsewhere = view.pupils.filter((pupil) => pupil.game !== game && !pupil.away).length;
  const { title } = clientGame(game);
  const move = (): unknown =>
    confirm(`Move the class to ${title}? Other games, and any tournament, end now.`) && order({ type: 'move', game });
  return (
    <section key="invitation" aria-labelledby="invitation-title">
      <h2 id="invitation-title">Show this to your pupils</h2>
      <div class="invitation">
        <img id="qr" class="qr" alt="QR code of the pupils' link" src={qrOf(link)} />
        <div>
          <p>
            Scan the QR code, or go to{' '}
            <a id="address" href={link}>
              {address}
            </a>{' '}
            and type:
          </p>
          <p id="code" class="code">{`${code.slice(0, 4)} ${code.slice(4)}`}</p>
        </div>
        <fieldset class="fields" disabled={!desk.online}>
          <Select
            field={{
              name: 'game',
              label: 'Game',
              choices: CLIENT_GAMES.map((each) => [each.tag, each.title]),
              value: game,
              choose: (tag) => tag as LoungeGame,
            }}
            onChoose={(chosen) => invite({ game: chosen })}
          />
          <Select
            field={{ name: 'lang', label: 'Language', choices: Object.entries(LANGUAGES), value: lang, choose: String }}
            onChoose={(chosen) => invite({ lang: chosen })}
          />
          <label>
            Pupils share devices{' '}
            <input
              name="profiles"
              type="checkbox"
              autoComplete="off"
              checked={!!profiles}
              onChange={() => invite({ profiles: !profiles })}
            />
          </label>
          {elsewhere > 0 && <Press name="move" main label={`Move the class to ${title}`} onPress={move} />}
        </fieldset>
      </div>
    </section>
  );
}
