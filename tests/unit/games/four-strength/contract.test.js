import fc from 'fast-check';
import { fourStrength } from '../../../../src/games/four-strength/model/game';
import { legalColumns } from '../../../../src/games/four-strength/model/position';
import { describeContract } from '../../../support/contract';
import { anyRules } from '../../../support/property';

describeContract(fourStrength, {
  setups: fc.oneof(
    fc.record({ rules: anyRules }),
    fc.record({
      rules: anyRules,
      computer: fc.constantFrom(1, 2),
      level: fc.integer({ min: 1, max: 6 }),
      position: fc.constant('4453'),
    }),
  ),
  legalMoves: legalColumns,
  longest: 42,
});
