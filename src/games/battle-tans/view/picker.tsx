import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { Radios } from '../../../ui/choice';
import type { Page } from '../../../ui/overlay';
import { CodeIn } from '../../../ui/save-code-pages';
import type { View } from '../../../ui/view';
import { stillToPick } from '../menu';
import { formatTime, timesIn } from '../model/best-times';
import { FIGURE_SETS, pathThrough } from '../model/figure-sets';
import { figureOf, gradeOf, type FigureId } from '../model/figures';
import { figureName } from '../piece-words';
import type { BattleTans, Kind } from '../types';
import { Figure, Solved } from './figure';
import { Shelf } from './made';

const DIE_ICON = 'M6 3h12l3 3v12l-3 3H6l-3-3V6zm2 5v.1M16 8v.1M12 12v.1M8 16v.1m8-.1v.1';
const KIND_PICTURES: Record<Kind, FigureId[]> = { single: ['heart'], five: ['heart', 'tree', 'house', 'fish', 'gem'] };

/** A save knows that a figure was solved only by its times. */
function Tile({ scene: { t, picker, rows }, send, id }: View<BattleTans> & { id: FigureId }): VNode {
  const [best] = timesIn(rows, id);
  const place = picker.picked.indexOf(id) + 1;
  return (
    <button
      part="button puzzle-button"
      aria-pressed={picker.kind === 'five' ? String(place > 0) : undefined}
      onClick={() => send({ type: 'pick', puzzle: id })}
    >
      {best === undefined ? <Figure poses={figureOf(id)} /> : <Solved id={id} />}
      {figureName(t, id)}
      <span class="grade" role="img" aria-label={t(`grade${gradeOf(id) as 1}`)}>
        {'●'.repeat(gradeOf(id)).padEnd(3, '○')}
      </span>
      {best !== undefined && <small class="best">{formatTime(best)}</small>}
      {place > 0 && (
        <b key={place} class="order" aria-hidden="true">
          {place}
        </b>
      )}
    </button>
  );
}

export function pickPage(view: View<BattleTans>): Page {
  const { scene, send } = view;
  const { t, picker } = scene;
  return {
    title: t('pickMore', { count: stillToPick(picker) }),
    place: { badge: undefined },
    body: [
      <div class="kinds">
        <Radios<Kind>
          name="kind"
          legend={t('onePlayer')}
          values={['single', 'five']}
          value={picker.kind}
          label={(kind) => [
            <span class="sample">
              {KIND_PICTURES[kind].map((id) => (
                <Figure poses={figureOf(id)} />
              ))}
            </span>,
            t(kind),
          ]}
          onChoose={(kind) => send({ type: 'pick-kind', kind })}
        />
        <Button
          name="random"
          icon={DIE_ICON}
          label={t('surprise')}
          primary
          onPress={() => send({ type: 'surprise' })}
        />
      </div>,
      <div class="code-row">
        <CodeIn t={t} draft={scene.draft} send={send} onOpen={() => send({ type: 'open-code' })} />
      </div>,
      picker.kind === 'single' && <Shelf {...view} />,
      FIGURE_SETS.map((set, at) => (
        <div key={set} class={`shelf tint${at % 3}`}>
          <h3>{t(`set-${set}`)}</h3>
          <div class="gallery">
            {pathThrough(set).map((id) => (
              <Tile {...view} id={id} />
            ))}
          </div>
        </div>
      )),
    ],
  };
}
