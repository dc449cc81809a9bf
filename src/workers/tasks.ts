// Everything that may be too much work for the event loop. Inputs and outputs are plain data.
import type { Layout, Settings } from '../core/dungeon/dungeon.ts';
import { generateLayout } from '../core/dungeon/generate.ts';
import type { Budget } from '../core/limits.ts';
import { JOBS, type JobName } from '../services/jobs.ts';
import { presentLog, presentMap } from '../services/sessions/present.ts';
import type { Answer } from '../wire/answer.ts';
import type { Call } from '../wire/call.ts';

const STEPS_PER_PLACE = 40;

const TASKS = {
  job: ({ name, call }: { name: JobName; call: Call }, budget: Budget): Promise<Answer> =>
    JOBS[name].perform(call, budget),
  digDungeon(settings: Settings, budget: Budget): Layout {
    budget.spend(settings.rows * settings.cols * STEPS_PER_PLACE);
    return generateLayout(settings);
  },
  presentMap,
  presentLog,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type RunTask = <Name extends TaskName>(name: Name, input: TaskInput<Name>) => Promise<TaskOutput<Name>>;

export function performTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  budget: Budget,
): Promise<TaskOutput<Name>> {
  const task = TASKS[name] as (input: TaskInput<Name>, budget: Budget) => TaskOutput<Name>;
  return Promise.resolve(task(input, budget));
}
