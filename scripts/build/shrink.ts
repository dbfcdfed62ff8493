import { transform } from 'esbuild';
import { minify } from 'terser';
import ts from 'typescript';

/**
 * Class members that only the script itself can name. Anything a host or a save can see is also
 * written somewhere as a string or as an object's key, and terser spares the DOM's own names.
 */
function internalMembers(script: string): string[] {
  const members = new Set<string>();
  const exposed = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node)) exposed.add(node.text);
    else if (ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent))
      exposed.add(node.name?.getText() ?? '');
    else if (ts.isClassElement(node)) members.add(node.name?.getText() ?? '');
    else if (ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword)
      members.add(node.name.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('bundle.js', script, ts.ScriptTarget.Latest, true));
  // Names with a leading underscore are how separate Stencil runtimes on a page recognise each other.
  return [...members].filter((name) => /^[a-z]\w+$/.test(name) && !exposed.has(name));
}

/** Stencil only strips a stylesheet's white space, and leaves it in a template literal. */
export async function shrinkStyles(module: string): Promise<string> {
  const css = /Css = \(\) => `([^`]*)`/.exec(module)![1];
  const { code } = await transform(css, { loader: 'css', minify: true, target: 'safari16' });
  return module.replace(css, () => code.trim());
}

export async function shrinkScript(script: string, { renameMembers }: { renameMembers: boolean }): Promise<string> {
  // Stencil marks its runtime's private fields as $name$.
  const names = ['\\$\\w+\\$', ...(renameMembers ? internalMembers(script) : [])];
  const { code } = await minify(script, {
    ecma: 2020,
    compress: { passes: 3, pure_getters: true },
    mangle: { properties: { regex: new RegExp(`^(${names.join('|')})$`) } },
    // ASCII reads the same in a page of any encoding.
    format: { ascii_only: true },
  });
  return code!;
}
