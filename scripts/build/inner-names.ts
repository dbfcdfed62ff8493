import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

function isDecorated(node: ts.Node): boolean {
  return ts.canHaveDecorators(node) && !!ts.getDecorators(node);
}

/** Is this a class's member that only our own code uses? An element's public ones are for hosts and for Stencil. */
function isInnerMember(node: ts.Node): boolean {
  if (ts.isParameterPropertyDeclaration(node, node.parent)) return true;
  if (!ts.isClassElement(node) || !ts.isClassLike(node.parent) || isDecorated(node)) return false;
  const isElement = isDecorated(node.parent) || node.parent.members.some(isDecorated);
  return !isElement || !!(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);
}

function namesProperty(node: ts.Node): boolean {
  return (
    ts.isClassElement(node) || ts.isTypeElement(node) || ts.isObjectLiteralElement(node) || ts.isJsxAttribute(node)
  );
}

/**
 * The property names that a minifier may shorten: those that src/ declares as members of classes, and as nothing else.
 * What is saved, sent to a host or shared with another script is a plain object, so its names are never among them.
 */
export function innerNames(): string[] {
  const inner = new Set<string>();
  const kept = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node)) kept.add(node.text);
    if (ts.isIdentifier(node) && (node.parent as ts.NamedDeclaration).name === node) {
      if (isInnerMember(node.parent)) inner.add(node.text);
      else if (namesProperty(node.parent)) kept.add(node.text);
    }
    node.forEachChild(visit);
  };
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => /\.tsx?$/.test(path));
  for (const path of paths)
    visit(ts.createSourceFile(path, readFileSync(`src/${path}`, 'utf8'), ts.ScriptTarget.Latest, true));
  return [...inner].filter((name) => !kept.has(name));
}
