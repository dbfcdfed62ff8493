import { Component, h, State, type VNode } from '@stencil/core';
import { activityLink } from '../src/embed/package/activity';
import { Section } from '../src/ui/page-parts';
import { Choice, Input, stayOnPage, valueOf, Warnings } from './shared/controls';
import { keepDraft, newStorageKey, restoreDraft, type Draft, type GameDraft } from './teacher/draft';
import { Fields, readFields, typedInto, type Field } from './teacher/fields';
import { GAME_FORMS } from './teacher/games';
import { PLATFORMS } from './teacher/platforms';
import { rulesOf } from './teacher/puzzle-checks';
import { colourWarnings } from './teacher/warnings';

const GAMES = Object.fromEntries(
  Object.entries(GAME_FORMS).map(([tag, { title, about }]) => [tag, `${title}: ${about}`]),
);

@Component({ tag: 'teacher-page' })
export class TeacherPage {
  @State() draft = restoreDraft(Object.keys(GAMES));

  componentDidRender(): void {
    keepDraft(this.draft);
  }

  private edit(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
  }

  /**
   * A change makes another activity, which must not open the saves of the one before.
   * But a result belongs to its position, so pupils keep their stars when a teacher edits her own positions.
   */
  private editGame(changes: Partial<GameDraft>): void {
    const { tag, games } = this.draft;
    const storageKey = 'positions' in changes ? games[tag].storageKey : newStorageKey();
    this.edit({ games: { ...games, [tag]: { ...games[tag], ...changes, storageKey } } });
  }

  private editField = (field: Field, control: HTMLInputElement): void => {
    if (field.name === 'profiles') this.edit({ sharing: control.checked ? 'yes' : 'no' });
    this.editGame(typedInto(this.draft.games[this.draft.tag], field, control));
  };

  render(): VNode {
    const { tag, games, platform, site, sharing } = this.draft;
    const { title, storageKey, skills, positions } = games[tag];
    const form = GAME_FORMS[tag];
    const { rows, options, faults } = readFields(form.fields, this.draft);
    faults.push(...(form.faults?.(options) ?? []));
    const initial = Object.fromEntries(form.fields.map(({ name, initial = '' }) => [name, initial]));
    const warnings = [
      ...faults,
      ...(form.advice?.(options) ?? []),
      ...colourWarnings({ ...initial, ...options }, options),
    ];
    const all = { ...options, ...form.implied?.(options) };
    const preview = activityLink('', { tag, title: '', options: { ...all, 'no-storage': 'true' } });
    const builder = (
      <puzzle-builder
        rules={rulesOf(options)}
        skills={skills}
        positions={positions}
        site={site}
        onEdit={({ detail }) => this.editGame(detail)}
      />
    );
    return (
      <main>
        <Section name="set-up" title="1. Set it up">
          <div class="beside">
            <form id="activity" onSubmit={stayOnPage}>
              <Choice
                label="Game"
                id="game"
                value={tag}
                choices={GAMES}
                onInput={(event) => this.edit({ tag: valueOf(event) })}
              />
              <Input
                label="Activity name"
                id="title"
                maxLength={100}
                placeholder={form.title}
                value={title}
                onInput={(event) => this.editGame({ title: valueOf(event) })}
              />
              <div key={tag} id="fields" class="fields">
                <Fields rows={rows} puzzleBuilder={builder} edit={this.editField} />
              </div>
              <p id="summary" role="status">
                {form.summary?.(options)}
              </p>
              <Warnings id="option-warnings" lines={warnings} />
            </form>
            <activity-preview id="preview" address={preview} />
          </div>
        </Section>
        <Section name="where" title="2. Where will your pupils play?">
          <div
            id="platforms"
            class="cards"
            role="radiogroup"
            aria-labelledby="where-title"
            onInput={(event) => this.edit({ platform: valueOf(event) })}
          >
            {Object.entries(PLATFORMS).map(([value, { label }]) => (
              <label class={{ chosen: value === platform }}>
                {label} <input type="radio" name="platform" value={value} checked={value === platform} />
              </label>
            ))}
          </div>
        </Section>
        {platform && (
          <activity-result
            activity={{ tag, title: title.trim() || form.title, options: { ...all, 'storage-key': storageKey } }}
            platform={PLATFORMS[platform]}
            faults={faults}
            site={site}
            sharing={sharing}
            onEdit={({ detail }) => this.edit(detail)}
            onAnother={() => this.editGame({})}
          />
        )}
      </main>
    );
  }
}
