import { h, type VNode } from '@stencil/core';
import { Button } from '../../../ui/button';
import { Icon, YES_ICON } from '../../../ui/icons';
import type { Page } from '../../../ui/overlay';
import type { View } from '../../../ui/view';
import { isComplete } from '../../../runtime/scene';
import { allStars } from '../stars';
import { dateOf, DAYS_A_WEEK } from '../daily/day';
import type { FourStrength, Snapshot } from '../types';
import { WEEKS } from '../unit/plan';
import { levelOf, type Stop } from '../unit/record';
import { Face } from './animals';
import { Corner, SKILL_PICTURES } from './corner';
import { badgeOf, LandMap, MapStop } from './land';
import { SUN_ICON } from './puzzle-map';

export const MAP_ICON = 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14';
const FLAG_ICON = 'M6 22V3l13 5-13 5';

export function Tick({ t }: { t: Snapshot['t'] }): VNode {
  return (
    <span class="tick" role="img" aria-label={t('finished')}>
      <Icon path={YES_ICON} />
    </span>
  );
}

export function unitMap(view: View<FourStrength>): Page {
  const { scene, send } = view;
  const { t, rows, lang } = scene;
  const { stops, today } = scene.unit();
  const current = stops.findIndex(({ open, done }) => open && !done);
  const nextToOpen = stops.findIndex(({ opensOn }) => opensOn);

  const opening = (day: number): string => {
    const format =
      day - today < DAYS_A_WEEK ? ({ weekday: 'long' } as const) : ({ day: 'numeric', month: 'short' } as const);
    return t('opensOn', { day: dateOf(day).toLocaleDateString(lang, { ...format, timeZone: 'UTC' }) });
  };

  const drawStop = ({ done, open, opensOn }: Stop, stop: number): VNode => {
    const week = WEEKS[stop - 1];
    const picture = week ? (
      [<Corner rows={SKILL_PICTURES[week.skill]} />, <Face level={levelOf(rows, stop - 1)} />]
    ) : (
      <Icon path={FLAG_ICON} />
    );
    return (
      <MapStop
        name={week ? 'week' : 'check'}
        step={stop}
        count={stops.length}
        theme={week?.skill ?? 'check'}
        current={stop === current}
        earned={done}
        locked={!open}
        picture={[picture, done && <Tick t={t} />]}
        sign={[
          week ? `${stop} ${t(week.skill)}` : t(stop ? 'lastCheck' : 'firstCheck'),
          stop === nextToOpen && <small>{opening(opensOn!)}</small>,
        ]}
        onPress={() =>
          send(week ? { type: 'begin', activity: { kind: 'unit', week: stop - 1 } } : { type: 'open-stop', stop })
        }
      />
    );
  };

  const moreToDo = (
    <div class="buttons">
      <Button
        name="opponent"
        icon={<Face level={4} />}
        label={t('animals')}
        onPress={() => send({ type: 'open', page: 'opponent' })}
      />
      <Button
        name="daily"
        icon={SUN_ICON}
        label={t('daily')}
        primary={current < 0}
        onPress={() => send({ type: 'open-daily' })}
      />
    </div>
  );

  return {
    title: t(isComplete(scene.goal) ? 'goalDone' : 'unit'),
    required: true,
    place: badgeOf(view, allStars(rows), stops.slice(1).some(({ done }) => done) && moreToDo),
    body: <LandMap stops={stops.map(drawStop)} />,
  };
}
