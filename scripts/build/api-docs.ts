import type { JsonDocs, JsonDocsComponent } from '@stencil/core/internal';
import { readFileSync } from 'node:fs';

/** What Stencil read from an element's source: its members, their types and their doc comments. */
export function apiOf(tag: string): JsonDocsComponent {
  const { components } = JSON.parse(readFileSync('.build/docs.json', 'utf8')) as JsonDocs;
  return components.find((component) => component.tag === tag)!;
}

export function pascalCase(tag: string): string {
  return tag.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}
