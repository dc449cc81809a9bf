import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CalendarQueue } from '../src/core/grid/calendar-queue.ts';

it('the calendar queue hands out values in exact order, however near or far apart their priorities are', () => {
  const gaps = fc.option(
    fc.oneof(fc.constantFrom(0, 1, 2, 1e-7, 1023, 1024, 1e12), fc.double({ min: 0, max: 3000, noNaN: true })),
    { freq: 3 },
  );
  const queue = new CalendarQueue();
  fc.assert(
    fc.property(
      fc.array(gaps, { maxLength: 300, size: 'max' }),
      fc.constantFrom(1, 64, 1e-3, 1e300),
      (steps, daysPerUnit) => {
        const waiting = new Map();
        let least = 5;
        queue.reset(least, daysPerUnit);
        for (const [value, gap] of [...steps, ...steps.map(() => null)].entries()) {
          if (gap !== null) {
            waiting.set(value, least + gap);
            queue.push(value, least + gap);
          } else if (waiting.size === 0) {
            expect(queue.pop()).toBe(-1);
          } else {
            least = Math.min(...waiting.values());
            const taken = queue.pop();
            expect([waiting.get(taken), queue.least]).toEqual([least, least]);
            waiting.delete(taken);
          }
        }
      },
    ),
  );
});
