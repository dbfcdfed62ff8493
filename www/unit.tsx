import { Component, h, State, type VNode } from '@stencil/core';
import { LANGUAGES } from '../src/core/languages';
import type { Activity } from '../src/embed/package/activity';
import { readQuery } from '../src/embed/query';
import { Button, Section } from '../src/ui/page-parts';
import { Choice, RULE_NAMES, withInput, type Choices } from './shared/controls';
import { pageLink } from './shared/links';
import { LUCK_IN_WORDS } from './shared/luck';
import { textsIn } from './shared/texts';
import { UNIT } from './unit/lessons';
import { Week } from './unit/week';

/** The first choice of each is its default. */
const FIELDS: Record<string, { label: string; choices: Choices }> = {
  lang: { label: 'Pupils’ language', choices: LANGUAGES },
  rules: { label: 'A line wins', choices: RULE_NAMES },
  shared: { label: 'Devices', choices: { yes: 'Pupils share them', no: 'One for each pupil' } },
};

function readAddress(): Choices {
  const query = readQuery(location.search, Object.keys(FIELDS));
  const chosen = (name: string, offered: string[]): string =>
    offered.find((value) => value === query.get(name)) ?? offered[0];
  return Object.fromEntries(
    Object.entries(FIELDS).map(([name, { choices }]) => [name, chosen(name, Object.keys(choices))]),
  );
}

@Component({ tag: 'unit-page' })
export class UnitPage {
  @State() choices = readAddress();
  @State() offered?: Activity;

  componentDidRender(): void {
    history.replaceState(null, '', pageLink('unit', this.choices) + location.hash);
  }

  render(): VNode {
    const { choices, offered } = this;
    const sheet = (name: string, label: string): VNode => (
      <a href={pageLink('worksheets', { sheet: name, rules: choices.rules, lang: choices.lang })}>{label}</a>
    );
    return (
      <main>
        <Section name="about" title="Thinking ahead, with four in a row">
          <div class="beside about">
            <div>
              <p>
                Six lessons of about 40 minutes, for ages 7 to 9, with a harder path for ages 10 to 12. Each teaches one
                way of looking ahead. You need not be a good player: every answer is given. On the boards below, an
                arrow marks a right move, and “!” a place that would win.
              </p>
              <p>
                You need a screen that the class can see, and a tablet or computer for every two or three pupils. Before
                week 1, print a {sheet('board', 'paper board')} for each pair, and the {sheet('letter', 'letter home')}.
                For week 6, print the {sheet('certificate', 'certificates')}.
              </p>
              <p>
                On shared tablets, give each pupil one tablet and one picture for all six weeks. After each lesson, the{' '}
                <a href="report.html">class report</a> shows who is stuck, and which puzzles to go over next time.
              </p>
              <p>
                Before week 1 and after week 6, you can set the check, <a href="teacher.html">as an activity</a> or{' '}
                {sheet('check', 'on paper')}. {LUCK_IN_WORDS}
              </p>
              <p>The unit has not yet been tried with a class, and nobody has measured what children learn from it.</p>
            </div>
            <form id="class" class="on-screen" onInput={(event) => (this.choices = withInput(choices, event))}>
              {Object.entries(FIELDS).map(([name, field]) => (
                <Choice {...field} id={name} name={name} value={choices[name]} />
              ))}
              <Button id="print" main label="Print the unit" onClick={() => print()} />
            </form>
          </div>
          <p id="contents" class="row on-screen">
            {UNIT.map(({ skill }, at) => (
              <a class="button" href={`#week-${at + 1}`}>{`${at + 1}. ${textsIn('en').t(skill)}`}</a>
            ))}
          </p>
        </Section>
        {UNIT.map((lesson, at) => (
          <Week lesson={lesson} week={at + 1} choices={choices} offer={(activity) => (this.offered = activity)} />
        ))}
        {offered && <activity-dialog activity={offered} onClosed={() => (this.offered = undefined)} />}
      </main>
    );
  }
}
