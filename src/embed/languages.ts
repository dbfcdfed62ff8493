export const LANGUAGES = { en: 'English', es: 'Español', fr: 'Français', de: 'Deutsch', ar: 'العربية' };

export type Language = keyof typeof LANGUAGES;
