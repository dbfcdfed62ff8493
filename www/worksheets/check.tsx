import { h } from '@stencil/core';
import { quote } from '../../src/core/errors';
import type { Rules } from '../../src/games/four-strength/model/board';
import { MAX_FORM } from './check-maker';
import { questionPages } from './questions';
import type { SheetMaker } from './sheet';

/** The check on paper. Only its key names the skills. */
export const checkSheets: SheetMaker = (choices, texts, maker) => {
  const { t } = texts;
  const form = Number(choices.form);
  if (!Number.isInteger(form) || form < 1 || form > MAX_FORM)
    return { pages: [], warnings: [`There is no form ${quote(choices.form)}. Type a number from 1 to ${MAX_FORM}.`] };
  const boards = maker.boardsOf(form, choices.rules as Rules);
  if (!boards) return { pages: [], status: `Making form ${form}…` };
  const pages = questionPages(choices, texts, boards, {
    title: t('checkForm', { form: String(form) }),
    instruction: `${t('checkTask')} ${t('drawYourCoin')}`,
    caption: () => <span class="to-tick">{t('dontKnow')}</span>,
  });
  return { pages, status: `Form ${form} is ready. Print another form for neighbours, and new ones next time.` };
};
