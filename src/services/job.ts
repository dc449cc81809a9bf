import type { z } from 'zod';
import type { Format } from '../../schemas/fields.ts';
import type { Budget } from '../core/limits.ts';
import { Problem } from '../core/problem.ts';
import { type Answer, problemAnswer } from '../wire/answer.ts';
import type { BodyKind } from '../wire/body.ts';
import { SMALL_BODY_BYTES } from '../wire/body-size.ts';
import type { Call } from '../wire/call.ts';
import { chooseFormat, wantsText } from '../wire/format.ts';
import { type Reading, type Received, readCall, wishOf } from '../wire/read-call.ts';
import { validate } from './validate.ts';

export interface Context {
  format: Format;
  /** How the request came. */
  kind: BodyKind;
  budget: Budget;
}

export interface JobDefinition<Schema extends z.ZodObject> extends Reading {
  schema: Schema;
  formats: readonly Format[];
  /** Whether the body holds a maze or a board, as opposed to settings only. */
  takesFiles: boolean;
  run(request: z.output<Schema>, context: Context): Answer;
}

/** From raw bytes to raw bytes. The same job runs inline, on a worker or under the command. */
export interface Job {
  schema: z.ZodObject;
  takesFiles: boolean;
  perform(call: Call, budget: Budget): Promise<Answer>;
}

export function defineJob<Schema extends z.ZodObject>(job: JobDefinition<Schema>): Job {
  async function perform(call: Call, budget: Budget): Promise<Answer> {
    let received: Received | undefined;
    try {
      const reading = readCall(call, job, job.takesFiles ? budget : { ...budget, maxBodyBytes: SMALL_BODY_BYTES });
      received = reading instanceof Promise ? await reading : reading;
      const request = validate(job.schema, received.fields);
      const format = chooseFormat(wishOf(call, received), job.formats);
      return job.run(request, { format, kind: received.kind, budget });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return problemAnswer(error, wantsText(wishOf(call, received)));
    }
  }
  return { schema: job.schema, takesFiles: job.takesFiles, perform };
}
