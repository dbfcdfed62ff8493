/** `locales:frame+kit` is those sections of src/locales, joined, for every language. See scripts/build/locales.ts. */
declare module 'locales:*' {
  const tables: Record<string, object | undefined>;
  export default tables;
}
