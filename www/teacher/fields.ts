import { create } from '../shared/page';

export type Options = Record<string, string>;

/** One option on the teacher's form. */
export interface Field {
  name: string;
  label: string;
  kind: 'choice' | 'flag' | 'text' | 'number' | 'color';
  /** For a choice: value to label. The first is the default, unless `initial` says otherwise. */
  choices?: Record<string, string>;
  initial?: string;
  max?: number;
  /** The folded section that it sits in. */
  group?: string;
  /** It is shown, and used, only while this holds. */
  when?: (options: Options) => boolean;
}

type Control = HTMLInputElement | HTMLSelectElement;

function defaultOf({ initial, choices }: Field): string {
  return initial ?? Object.keys(choices ?? {})[0] ?? '';
}

function controlFor(field: Field): Control {
  const { name, kind, choices = {}, max } = field;
  const value = defaultOf(field);
  if (kind === 'flag') return create('input', { name, type: 'checkbox' });
  if (kind === 'number') return create('input', { name, type: kind, value, min: '1', max: String(max) });
  if (kind !== 'choice') return create('input', { name, type: kind, value, maxLength: max ?? 500 });
  return create(
    'select',
    { name },
    ...Object.entries(choices).map(([key, label]) => new Option(label, key, false, key === value)),
  );
}

/** The controls for a list of fields. */
export class FieldSet {
  private readonly rows: { field: Field; control: Control; row: HTMLElement }[];

  constructor(container: HTMLElement, fields: Field[]) {
    const groups = new Map<string | undefined, HTMLElement>([[undefined, container]]);
    const folded: HTMLElement[] = [];
    container.replaceChildren();
    this.rows = fields.map((field) => {
      if (!groups.has(field.group)) {
        groups.set(field.group, create('div', { className: 'fields' }));
        folded.push(create('details', {}, create('summary', {}, field.group!), groups.get(field.group)!));
      }
      const control = controlFor(field);
      const row = create('label', {}, field.label, control);
      groups.get(field.group)!.append(row);
      return { field, control, row };
    });
    container.append(...folded);
  }

  /** The options that differ from their defaults, and a sentence for each that is out of range. */
  read(): { options: Options; faults: string[] } {
    const options: Options = {};
    const faults: string[] = [];
    for (const { field, control, row } of this.rows) {
      row.hidden = field.when?.(options) === false;
      const value =
        field.kind === 'flag' ? ((control as HTMLInputElement).checked ? 'true' : '') : control.value.trim();
      if (row.hidden) continue;
      if (!control.validity.valid) faults.push(`${field.label}: ${control.validationMessage}`);
      else if (value && value !== defaultOf(field)) options[field.name] = value;
    }
    return { options, faults };
  }
}
