import { isObject } from '../../../schemas/point.ts';
import type { VerifyRollAnswer, VerifyRollRequest } from '../../../schemas/roll-verify.ts';
import { showPoint } from '../../core/grid/points.ts';
import { type Budget, checkItems } from '../../core/limits.ts';
import { invalid } from '../../core/problem.ts';
import { type Reading, readAs } from '../../core/read/reading.ts';
import { DIRECTIONS, type Metric } from '../../core/roll/board.ts';
import { readMoves } from '../../core/roll/read-moves.ts';
import { judgeRolls, type RollVerdict } from '../../core/roll/verify.ts';
import { counted, numeral, shown } from '../../core/wording.ts';
import { parseJson } from '../input/json.ts';
import type { Solver } from '../service.ts';
import { puzzleOf } from './read-request.ts';

const STEPS_PER_MOVE = 20;

export interface Checked {
  valid: boolean;
  verdict: RollVerdict;
  moves: Uint8Array;
  metric: Metric;
  reading?: Reading;
}

/** A list may hold text or /roll's own moves, and a text may hold such a list or a whole JSON answer. */
function textOfMoves(given: unknown, budget: Budget): string {
  const pointer = '/moves';
  if (typeof given === 'string' && !/^\s*(\{|\[\s*["{\]])/.test(given)) return given;
  const value =
    typeof given === 'string'
      ? parseJson(given, budget, () => invalid('moves begins as JSON, but is broken', { pointer }))
      : given;
  const list = isObject(value) ? value.moves : value;
  if (!Array.isArray(list)) throw invalid('the JSON in moves has no list of moves', { pointer });
  checkItems(list.length, 'moves', budget, { pointer });
  const words = list.map((item: unknown, index) => {
    const word = isObject(item) ? item.direction : item;
    if (typeof word === 'string') return word;
    throw invalid(`a move must be text such as "right", or have a direction, but this is ${shown(item)}`, {
      pointer: `${pointer}/${index}`,
    });
  });
  return words.join('\n');
}

function describe({ verdict, moves, metric }: Checked): string {
  if (verdict.valid) {
    const { rolls, distance, least } = verdict;
    const best =
      metric === 'rolls' ? `the fewest rolls is ${numeral(least)}` : `the least distance is ${numeral(least)}`;
    return `PASS ${counted(rolls, 'roll')}, distance ${numeral(distance)}: ${least === verdict[metric] ? `optimal by ${metric}` : `not optimal, since ${best}`}`;
  }
  const { fault, index, at } = verdict;
  const move = `move ${index + 1} (${DIRECTIONS[moves[index]]})`;
  const why = {
    blocked: `at ${move}, the ball can't move that way from ${showPoint(at)}`,
    fell: `at ${move}, the ball rolls from ${showPoint(at)} and falls`,
    after_end: `${move} comes after the ball has reached the end at ${showPoint(at)}`,
    not_at_end: `after ${counted(index, 'move')} the ball is at ${showPoint(at)}, which is not the end`,
  };
  return `FAIL ${fault}: ${why[fault]}`;
}

export const rollVerifying: Solver<VerifyRollRequest, Checked, VerifyRollAnswer> = {
  run(request, context) {
    const { budget } = context;
    const { board, puzzle } = puzzleOf(request, context);
    const moves = readMoves(textOfMoves(request.moves, budget), budget);
    budget.spend(moves.length * STEPS_PER_MOVE);
    const verdict = judgeRolls(puzzle, moves, request.metric);
    return { valid: verdict.valid, verdict, moves, metric: request.metric, reading: board.reading };
  },
  formats: {
    json({ verdict, metric, reading: read }) {
      if (!verdict.valid) return { ...verdict, read };
      const { rolls, distance, least } = verdict;
      return { valid: true, rolls, distance, optimal: verdict[metric] === least, read };
    },
    text: (checked, writer) => writer.lines([describe(checked), ...readAs(checked.reading)]),
  },
};
