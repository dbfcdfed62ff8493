import type { Texts } from '../../core/translate';
import type { PageKey } from './en';

export const ar: Texts<PageKey> = {
  fullScreen: 'ملء الشاشة',
  leaveFullScreen: 'إنهاء ملء الشاشة',
  finish: { one: 'أكمل لعبة واحدة', two: 'أكمل لعبتين', few: 'أكمل {count} ألعاب', other: 'أكمل {count} لعبة' },
  win: { one: 'فز بلعبة واحدة', two: 'فز بلعبتين', few: 'فز بـ{count} ألعاب', other: 'فز بـ{count} لعبة' },
  puzzles: {
    one: 'حلّ لغزًا واحدًا',
    two: 'حلّ لغزين',
    few: 'حلّ {count} ألغاز',
    many: 'حلّ {count} لغزًا',
    other: 'حلّ {count} لغز',
  },
  lessons: { one: 'أكمل درسًا واحدًا', two: 'أكمل درسين', few: 'أكمل {count} دروس', other: 'أكمل {count} درسًا' },
  progress: '{goal}: {done} من {total}',
  complete: '{goal}: تم!',
  noLms: 'لم يُعثر على المقرر. يمكنك اللعب، لكن لن يُحفظ شيء.',
  browsing: 'هذه معاينة. لن يُحفظ شيء.',
  failing: 'عملك لا يصل إلى المدرسة. أخبر معلّمك.',
  sending: 'جارٍ إرسال عملك…',
  notSent: 'لم يُرسَل بعد. أبقِ هذه الصفحة مفتوحة.',
  damaged: 'تعذّر فتح عملك السابق.',
  superseded: 'هذا مفتوح في نافذة أخرى. العب هناك أو أعد تحميل هذه الصفحة.',
  handIn: 'تسليم',
  handedIn: 'تم التسليم! يمكنك إغلاق هذه الصفحة.',
  notHandedIn: 'لم ينجح ذلك. حاول مرة أخرى.',
};
