import { quote } from '../../core/errors';
import { tidy } from '../../core/typed-text';
import type { ClassView, ServerEvent } from '../protocol/events';
import type { Move } from '../protocol/messages';
import { CLIENT_VERSION, SHORT_PATHS, type LoungeGame } from '../protocol/vocabulary';
import { Connection, serverUrl } from './connection';
import { clientGame } from './games';
import type { Outgoing } from './games/client-game';
import { Seats, type SeatHost } from './seat';
import { firstVisit, update, type Intent, type Visit } from './visit';

const PACE_MS = 100;
const SAID_MS = 6000;

export interface Surroundings {
  host: SeatHost & { getPuzzles?(): Promise<{ id: string; name: string }[]> };
  profile: string;
  /** The host allows storage. */
  remembers: boolean;
  lang: string;
  show(visit: Visit): void;
  exit(): void;
}

/** Runs one visit: it passes intents through `update`, and does what they ask of the network and the device. */
export class Session {
  private visit: Visit;
  private readonly server?: URL;
  private readonly seats: Seats;
  private connection?: Connection;
  /** A paced move that has yet to go, and the last move of its duel. What was sent just before a drop never arrived. */
  private unsent?: Move;
  private latest?: { duel: number; move: Move };
  private saidTimer?: ReturnType<typeof setTimeout>;
  private readonly pace = setInterval(() => this.flush(), PACE_MS);

  constructor(private readonly around: Surroundings) {
    const { host, profile, remembers } = around;
    this.visit = firstVisit(clientGame(host.localName as LoungeGame));
    try {
      this.server = serverUrl(tidy(host.lounge));
    } catch {
      console.warn(`<${host.localName}>: lounge=${quote(host.lounge)} is not an address.`);
    }
    this.seats = new Seats(host, String(this.server), profile, remembers);
  }

  start(): void {
    const code = this.seats.visited?.code ?? this.around.host.classCode;
    this.send(code ? { type: 'join', code: String(code) } : { type: 'change', changes: {} });
    void this.around.host
      .getPuzzles?.()
      .then((puzzles) =>
        this.send({ type: 'change', changes: { figures: puzzles.map(({ id, name }) => [id, name]) } }),
      );
  }

  /** The element has gone, perhaps only for a moment, so the seat is kept. */
  stop(): void {
    this.connection?.close(false);
    clearInterval(this.pace);
    clearTimeout(this.saidTimer);
  }

  readonly send = (intent: Intent): void => {
    const { visit, message, outgoing, exits } = update(this.visit, intent);
    this.visit = visit;
    if (message) this.connection?.send(message);
    if (outgoing) this.sendMove(outgoing);
    if (intent.type === 'join') this.connect(intent.code);
    if (intent.type === 'heard') this.follow(intent.event);
    if (!exits) return this.around.show(this.visit);
    this.connection?.close(true);
    this.seats.visit(undefined);
    this.around.exit();
  };

  private connect(code: string): void {
    if (!this.server) return this.send({ type: 'heard', event: { type: 'bye', code: 'server-gone' } });
    const join = { code, game: this.visit.game.tag, token: this.seats.in(code).token, version: CLIENT_VERSION };
    this.connection = new Connection(this.server, join, {
      event: (event) => this.send({ type: 'heard', event }),
      away: (long) => this.send({ type: 'away', long }),
    });
  }

  private sendMove({ move, paced, expected }: Outgoing<unknown>): void {
    this.unsent = move;
    this.latest = expected ? undefined : { duel: this.visit.duel!.id, move };
    if (!paced) this.flush();
  }

  private flush(): void {
    if (this.unsent) this.connection?.send(this.unsent);
    this.unsent = undefined;
  }

  private follow(event: ServerEvent): void {
    const { code, duel } = this.visit;
    if (event.type === 'welcome') {
      this.seats.keep(code, { token: event.token });
      this.seats.visit(code);
      this.unsent = this.latest?.duel === duel?.id ? this.latest?.move : undefined;
    }
    if (event.type === 'duel' && this.latest?.duel !== duel?.id) this.unsent = this.latest = undefined;
    if (event.type === 'bye') this.seats.visit(undefined);
    if (event.type === 'class') this.followMove(event.view);
    if (event.type === 'said') {
      clearTimeout(this.saidTimer);
      this.saidTimer = setTimeout(() => this.send({ type: 'change', changes: { said: undefined } }), SAID_MS);
    }
  }

  /** Each of the teacher's moves to another game is followed once, and not by a pupil who came after it. */
  private followMove({ move }: ClassView): void {
    const { host, lang } = this.around;
    const { code, game } = this.visit;
    const [followed, count] = [this.seats.in(code).moves, move?.count ?? 0];
    if (followed === count) return;
    this.seats.keep(code, { moves: count });
    if (!move || followed === undefined || move.game === game.tag) return;
    const query = new URLSearchParams({ 'class-code': code, lang, ...(this.around.profile && { profiles: 'true' }) });
    const href = new URL(`${SHORT_PATHS[move.game]}?${query}`, this.server).href;
    // Only the lounge's own page may be replaced. Any other belongs to the host.
    if (host.dataset.inClass && this.server!.origin === location.origin) location.assign(href);
    else this.visit = { ...this.visit, movedTo: { title: clientGame(move.game).title, href } };
  }
}
