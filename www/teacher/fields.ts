import { create } from '../shared/page';

export type Options = Record<string, string>;

/** One option on the teacher's form. */
export interface Field {
  name: string;
  label: string;
  kind: 'choice' | 'flag' | 'text' | 'number' | 'color' | (() => Control);
  /** For a choice: value to label. The first is the default, unless `initial` says otherwise. */
  choices?: Record<string, string>;
  initial?: string;
  /** Its default is passed on too, since the game acts otherwise without it. */
  always?: boolean;
  max?: number;
  /** The folded section that it sits in. */
  group?: string;
  /** It is shown, and used, only while this holds. */
  when?: (options: Options) => boolean;
}

export interface Control {
  row: HTMLElement;
  /** Its value, given the options above it. */
  read(options: Options): string;
  /** The browser's sentence on a value out of range; empty if there is none. */
  fault?(): string;
}

function defaultOf({ initial, choices }: Field): string {
  return initial ?? Object.keys(choices ?? {})[0] ?? '';
}

function inputFor(field: Field, kind: string): HTMLInputElement | HTMLSelectElement {
  const { name, choices = {}, max } = field;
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

function controlFor(field: Field): Control {
  if (typeof field.kind === 'function') return field.kind();
  const input = inputFor(field, field.kind);
  return {
    row: create('label', {}, field.label, input),
    read: () => (field.kind === 'flag' ? ((input as HTMLInputElement).checked ? 'true' : '') : input.value.trim()),
    fault: () => input.validationMessage,
  };
}

/** The controls for a list of fields. */
export class FieldSet {
  private readonly rows: { field: Field; control: Control }[];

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
      groups.get(field.group)!.append(control.row);
      return { field, control };
    });
    container.append(...folded);
  }

  /** The options that differ from their defaults, and a sentence for each that is out of range. */
  read(): { options: Options; faults: string[] } {
    const options: Options = {};
    const faults: string[] = [];
    for (const { field, control } of this.rows) {
      control.row.hidden = field.when?.(options) === false;
      if (control.row.hidden) continue;
      const [value, fault] = [control.read(options), control.fault?.()];
      if (fault) faults.push(`${field.label}: ${fault}`);
      else if (value && (field.always || value !== defaultOf(field))) options[field.name] = value;
    }
    return { options, faults };
  }
}
