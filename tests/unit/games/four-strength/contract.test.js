import fc from 'fast-check';
import { fourStrength } from '../../../../src/games/four-strength/model/game';
import { legalColumns } from '../../../../src/games/four-strength/model/position';
import { describeContract } from '../../../support/contract';
import { anyRules } from '../../../support/property';

describeContract(fourStrength, { setups: fc.record({ rules: anyRules }), legalMoves: legalColumns, longest: 42 });
