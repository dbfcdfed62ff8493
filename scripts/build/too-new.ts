// What Safari 15.4, Chrome 102 or Firefox 102 lacks, and the build cannot lower. It is a list of the likely
// mistakes, not of everything. The type check refuses newer built-ins, since its `lib` is ES2022.

const IN_STYLES: Record<string, RegExp> = {
  'a container query': /@container|container-(type|name)|\bcontainer:|\dcq([whib]|min|max)\b/,
  'a colour function': /\b(color-mix|light-dark|oklch|oklab|lch|lab)\(|\((from|in) /,
  ':has()': /:has\(/,
  ':dir()': /:dir\(/,
  ':nth-child(… of …)': /:nth-(last-)?child\([^)]* of /,
  'overflow: clip': /overflow(-[xy])?:[^;]*\bclip\b/,
  'a transform as a property of its own': /(^|[{;])\s*(scale|rotate|translate):/,
  'a nested rule': /^\s*&/,
  subgrid: /\bsubgrid\b/,
  'a motion path': /\boffset-(path|distance)/,
  'a newer at-rule': /@(property|scope|starting-style)\b/,
  'a newer function': /(?<![\w.-])(sin|cos|tan|round|mod|abs|linear)\(/,
  'a line-height unit': /\dr?lh\b/,
};

const IN_SCRIPTS: Record<string, RegExp> = {
  'an ARIA property': /\.(role|aria[A-Z]\w+)\s*=[^=]|\baria[A-Z]\w+:|create\(.*className.*role:|\.inert\b/,
  'a constructed stylesheet (use addStyles)': /new CSSStyleSheet|adoptedStyleSheets/,
  'a newer AbortSignal (use timeoutSignal)': /AbortSignal\.(timeout|any)/,
  'a lookbehind': /\(\?<[=!]/,
  'a newer web API':
    /\b(structuredClone|requestSubmit|requestIdleCallback|checkVisibility|showPopover|startViewTransition|attachInternals|OffscreenCanvas|(Dec|C)ompressionStream|URL\.(canParse|parse))\b/,
};

/** Each use of something too new in a file, as `path:line: what`. */
export function tooNew(path: string, source: string): string[] {
  const features = Object.entries(/\.(css|html)$/.test(path) ? IN_STYLES : IN_SCRIPTS);
  const code = source.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, (comment) => comment.replace(/.+/g, ''));
  return code
    .split('\n')
    .flatMap((line, index) =>
      features.flatMap(([name, use]) => (use.test(line) ? `${path}:${index + 1}: ${name}` : [])),
    );
}
