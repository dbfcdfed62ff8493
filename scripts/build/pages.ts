import { buildBoard, buildGame } from './bundles';
import { buildEmbeds } from './embed';
import { GAMES } from './games';
import { buildSite } from './site';
import { buildWordPressPlugin } from './wordpress';

/** All that is made from the compiled elements and the lounge's client, up to the site. */
export async function buildPages({ quick }: { quick: boolean }): Promise<void> {
  await Promise.all(
    GAMES.map(async (game) => {
      await buildGame(game, { quick });
      await buildEmbeds(game);
    }),
  );
  await buildBoard({ quick });
  buildWordPressPlugin();
  await buildSite();
}
