/** `locales:embed` is the table of every listed language in `src/embed/locales`. See scripts/build/locales.ts. */
declare module 'locales:*' {
  const tables: Record<string, object | undefined>;
  export default tables;
}
