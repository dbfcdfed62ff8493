/** Safari before 16 fires no event when its voices arrive. */
const LOOK_AGAIN_MS = [200, 2000];
/** A little slower than the default, for a child who follows the words. */
const RATE = 0.9;

/** One of the device's own voices. The others send the text to a third party. */
function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  // Android writes en_us.
  const tagOf = (voice: { lang: string }): string => voice.lang.toLowerCase().replace('_', '-');
  const [language] = tagOf({ lang }).split('-');
  const local =
    globalThis.speechSynthesis
      ?.getVoices()
      .filter((voice) => voice.localService && tagOf(voice).split('-')[0] === language) ?? [];
  // Safari marks every voice as the default, so the region counts first.
  const regional = [lang, ...navigator.languages].flatMap((wanted) =>
    local.filter((voice) => tagOf(voice) === tagOf({ lang: wanted })),
  );
  const choices = regional.length ? regional : local;
  return choices.find((voice) => voice.default) ?? choices[0];
}

export function canSpeak(lang: string): boolean {
  return !!voiceFor(lang);
}

/** Calls back when the voices may have changed. ChromeOS can take a minute to list them. */
export function watchVoices(onChange: () => void, signal: AbortSignal): void {
  const listen = (): void => {
    globalThis.speechSynthesis?.addEventListener?.('voiceschanged', onChange, { signal });
    onChange();
  };
  // Not at once: the first look wakes the device's speech service, which would hold up the first paint.
  const timers = LOOK_AGAIN_MS.map((ms) => setTimeout(listen, ms));
  signal.addEventListener('abort', () => timers.forEach(clearTimeout));
}

let speaking: SpeechSynthesisUtterance | undefined;

/** Cuts off what a game was saying. With no text, it only does that. */
export function speak(text: string, lang: string): void {
  if (speaking) speechSynthesis.cancel();
  speaking = undefined;
  const voice = text && voiceFor(lang);
  if (!voice) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE });
  utterance.onend = (): void => {
    if (speaking === utterance) speaking = undefined;
  };
  speechSynthesis.speak((speaking = utterance));
}

/** iOS drops all speech until some has been asked for inside a press. */
export function wakeSpeech(lang: string): void {
  if (!speaking) speak(' ', lang);
}
