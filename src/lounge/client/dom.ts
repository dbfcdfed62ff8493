import { create } from '../../platform/create';

/** For what has no property: all of SVG, and in Firefox 102 also `role` and the ARIA attributes. */
export function withAttributes<Target extends Element>(element: Target, attributes: object): Target {
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(name, value);
  return element;
}

export function button(
  name: string,
  label: string | (Node | string)[],
  onPress: () => void,
  more: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  // The second half of a double-click would land on whatever the first half brought up.
  const onclick = ({ detail }: MouseEvent): void => {
    if (detail < 2) onPress();
  };
  return create('button', { type: 'button', name, onclick, ...more }, ...[label].flat());
}

export function select<Value extends string | number>(
  name: string,
  label: string,
  choices: [Value, string][],
  value: Value,
  onChoose: (value: Value) => void,
): HTMLElement {
  const list = create(
    'select',
    { name },
    ...choices.map(([choice, text]) => new Option(text, String(choice), choice === value, choice === value)),
  );
  list.onchange = (): void => onChoose(choices[list.selectedIndex][0]);
  return create('label', {}, label, list);
}

export function tick(name: string, label: string, checked: boolean, onChange: (checked: boolean) => void): HTMLElement {
  const box = create('input', {
    type: 'checkbox',
    name,
    defaultChecked: checked,
    onchange: () => onChange(box.checked),
  });
  return create('label', {}, box, label);
}

/** Replaces a panel's content only if it differs, and keeps the focus on the control of the same name. */
export function fill(panel: HTMLElement, ...content: (Node | string | false | undefined)[]): void {
  const next = create('div', {}, ...(content.filter(Boolean) as Node[]));
  if (next.innerHTML === panel.innerHTML) return;
  const focused = panel.querySelector(':focus')?.getAttribute('name');
  // A button that has not changed stays in its place, or a press that has begun on it would be lost.
  const buttons = [...panel.children].filter((child) => child.localName === 'button');
  const nodes = [...next.childNodes].map((node) => buttons.find((old) => old.isEqualNode(node)) ?? node);
  for (const old of [...panel.childNodes]) if (!nodes.includes(old)) old.remove();
  nodes.forEach((node, index) => {
    if (panel.childNodes[index] !== node) panel.insertBefore(node, panel.childNodes[index] ?? null);
  });
  if (focused) panel.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
}
