import { RollRequest } from '../../schemas/roll.ts';
import type { BookletOptions } from '../../src/core/draw/booklet.ts';
import { validate } from '../../src/services/input/validate.ts';
import type { Writer } from '../../src/services/output/writer.ts';
import { writeBoardBooklet } from '../../src/services/roll/booklet.ts';
import { rollSolving } from '../../src/services/roll/solve.ts';
import { CONTEXT } from '../server/in-page.ts';
import type { Content } from '../work/content.ts';
import type { Work } from '../work/work.ts';
import { questionOfBoard } from './read.ts';

export function writeBoards(work: Work, boards: Content[], options: BookletOptions, writer: Writer): void {
  const requests = boards.map((_, index) => validate(RollRequest, questionOfBoard(work, boards, index).fields));
  const results = requests.map((request) => rollSolving.run(request, CONTEXT));
  writeBoardBooklet(results, options, writer, CONTEXT.budget);
}
