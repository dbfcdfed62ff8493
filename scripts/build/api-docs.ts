import type { JsonDocs, JsonDocsComponent } from '@stencil/core/internal';
import { readFileSync } from 'node:fs';
import { COMMON_PARTS } from '../reference/common-parts';
import { BOARD } from './games';

export interface Described {
  name: string;
  docs: string;
}

/** Each game describes these itself, if it has them. The flagship describes the rest for all. */
const OWN_VARIABLES = /board|player/;

/** What Stencil read from an element's source: its members, their types and their doc comments. */
export function apiOf(tag: string): JsonDocsComponent {
  const { components } = JSON.parse(readFileSync('.build/docs.json', 'utf8')) as JsonDocs;
  return components.find((component) => component.tag === tag)!;
}

export function partsOf(tag: string): Described[] {
  if (tag === BOARD.tag) return apiOf(tag).parts;
  return [...Object.entries(COMMON_PARTS).map(([name, docs]) => ({ name, docs })), ...apiOf(tag).parts];
}

export function variablesOf(tag: string): Described[] {
  const { styles } = apiOf(tag);
  const shared = apiOf('four-strength').styles.filter(({ name }) => !OWN_VARIABLES.test(name));
  return [...styles, ...shared.filter(({ name }) => !styles.some((style) => style.name === name))];
}

export function pascalCase(tag: string): string {
  return tag.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}
