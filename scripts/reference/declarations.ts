import ts from 'typescript';

/** The declaration of everything that a .d.ts file exports, with doc comments, in name order. */
export function exportedDeclarations(file: string): string {
  const program = ts.createProgram([file], {
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    types: [],
  });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!);
  return exported
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((symbol) => {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const [declaration] = target.declarations!;
      const text = declaration
        .getFullText()
        .trim()
        .replace(/^export (declare )?/m, '');
      if (!text.includes('[number]')) return text;
      // A type taken from a list of constants reads better spelled out.
      const type = checker.getDeclaredTypeOfSymbol(target);
      return text.replace(/= .*/, `= ${checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias)};`);
    })
    .join('\n\n');
}
