// What the Maze view says of its answer, or of a program's output.
import type { ComponentChildren, JSX } from 'preact';
import { CHOICES, mention } from '../../schemas/labels.ts';
import type { MazeResult } from '../../schemas/maze.ts';
import type { VerifyMazeAnswer } from '../../schemas/maze-verify.ts';
import { CAUSES, type Cause } from '../../src/core/judge/causes.ts';
import type { Reading } from '../../src/core/read/reading.ts';
import { counted, numeral, quote } from '../../src/core/wording.ts';
import { Choices } from '../choices.tsx';
import { headlineOf, Status, sentenceOf } from '../parts/status.tsx';
import type { Reply } from '../server/use-answer.ts';
import { amended, type Bench, changed, withControls } from '../work/desk.ts';
import { Cures, Notes, Notice } from '../work/notes.tsx';
import { hasEdits, withOptions, workOn } from '../work/work.ts';
import { type Check, inputOf } from './use-check.ts';
import type { ShownMaze } from './use-maze.ts';

interface Props {
  bench: Bench;
  shown: ShownMaze;
  /** The decoded picture, if the source is one. */
  picture?: ImageBitmap;
  check: Check;
  making: Reply;
  /** Any other calls that matter now. */
  others: Reply[];
  suitsBall: boolean;
  children?: ComponentChildren;
}

function summaryOf(result: MazeResult, { content, rules, answer }: ShownMaze): string {
  const { found, steps = 0, cost = 0, rooms, corners = [] } = result;
  if (!found) return 'No path exists';
  if (content.picture) return `A route of ${counted(steps, 'pixel')}`;
  const turns = rules.fewestTurns ? `, ${counted(Math.max(corners.length - 2, 0), 'turn')}` : '';
  if (answer?.read?.unit) return `${counted(steps, 'step')} from room to room${turns}`;
  const doors = rooms === undefined ? '' : `, ${numeral(rooms)} from room to room`;
  return counted(steps, 'step') + doors + (cost === steps ? '' : `, cost ${Number(cost.toFixed(2))}`) + turns;
}

function verdictOf({ results }: VerifyMazeAnswer, index: number, isMissedDrawn: boolean): string {
  const { valid, steps, shortestSteps, line, detail = '', cause } = results[index];
  const which = results.length > 1 ? `Maze ${index + 1}` : 'The answer';
  if (valid) {
    const longer = steps === shortestSteps ? '' : ` Any path passes; the shortest has ${shortestSteps}.`;
    return `${which} is right: ${steps === undefined ? 'no path exists' : counted(steps, 'step')}.${longer}`;
  }
  const why = cause ? ` Likely cause: ${CAUSES[cause as Cause] ?? cause}.` : '';
  const missed = isMissedDrawn ? ' It is the dashed line.' : '';
  return sentenceOf({ detail: `${which}${line ? `, line ${line} of the output` : ''}: ${detail}` }) + missed + why;
}

function ExtraLine({ output, line }: { output: string; line: number }): JSX.Element {
  const text = output.split(/\r\n?|\n/, line)[line - 1] ?? '';
  return (
    <span class="error">
      Line {line} of the output is no part of an answer: {quote(text.trim())}. Print only the answers, or tick{' '}
      {mention('lenient')}.
    </span>
  );
}

function CheckStatus({ bench, shown: { index, rules }, check: { reply, missed }, making, others }: Props): JSX.Element {
  const { desk, update } = bench;
  const answer = reply.value;
  const faults = answer?.results.flatMap(({ valid }, i) => (valid || i === index ? [] : [i])) ?? [];
  const next = faults.find((fault) => fault > index) ?? faults.at(0);
  const extra = answer?.extraOutput ? ', with extra output' : '';
  const headline = answer
    ? `${answer.valid ? 'Pass' : 'Fail'}: ${numeral(answer.passed)} of ${numeral(answer.total)} right${extra}`
    : headlineOf(reply, 'Checking…', "The output can't be checked");
  return (
    <Status
      id="maze"
      headline={headline}
      tone={answer && (answer.valid ? 'good' : 'bad')}
      replies={[making, reply, ...others]}
    >
      <Notice bench={bench} />
      {answer && <span class="verdict">{verdictOf(answer, index, missed !== undefined)}</span>}
      {answer?.extraLine && <ExtraLine output={desk.controls.output} line={answer.extraLine} />}
      {hasEdits(desk.work) && <b>It is judged against the mazes as you have edited them.</b>}
      {(rules.diagonal || rules.costs) && <span>The assignment has no diagonals and no terrain.</span>}
      {next !== undefined && (
        <button type="button" onClick={() => update((now) => amended(now, { index: next }))}>
          Next fault
        </button>
      )}
      <button type="button" onClick={() => update((now) => withControls(now, { checking: '' }))}>
        Stop checking
      </button>
    </Status>
  );
}

function NotAnAssignment({ bench: { desk, update }, shown }: Pick<Props, 'bench' | 'shown'>): JSX.Element {
  function rewrite(): void {
    const text = inputOf(desk.work, shown)?.content;
    if (typeof text === 'string')
      update((now) => withControls(changed(now, workOn({ kind: 'pasted', text })), { checking: 'true' }));
  }
  return (
    <span>
      <b>An output can be checked only against the assignment format.</b>{' '}
      {shown.drawn?.sketch.start && (
        <button type="button" onClick={rewrite}>
          Rewrite this in it
        </button>
      )}
    </span>
  );
}

/** What can be done about a picture that is refused. */
function PictureCures({ bench: { desk, update } }: Pick<Props, 'bench'>): JSX.Element {
  const chosen = desk.work.options.wallTone;
  const choose = (tone: string): void =>
    update((now) => changed(now, withOptions(now.work, { wallTone: tone === chosen ? '' : tone })));
  return (
    <>
      <span>Click or tap the start, and then the end.</span>
      <span>
        {Object.entries(CHOICES.wallTone).map(([tone, label]) => (
          <button type="button" key={tone} aria-pressed={tone === chosen} onClick={() => choose(tone)}>
            {label} walls
          </button>
        ))}
      </span>
    </>
  );
}

export function MazeStatus(props: Props): JSX.Element {
  const { bench, shown, picture, check, making, others, suitsBall, children } = props;
  const { reply, answer, result, index, count, noun, question } = shown;

  if (check.call && !making.isWaiting) return <CheckStatus {...props} />;

  const hasNoEnds = shown.drawn !== undefined && !shown.drawn.sketch.start;
  const headline = result
    ? (count > 1 ? `${noun} ${numeral(index + 1)}: ` : '') + summaryOf(result, shown)
    : answer
      ? 'There are no queries to answer'
      : headlineOf(reply, 'Solving…', hasNoEnds ? 'Where are the start and the end?' : "This can't be solved as it is");
  const solved = answer?.results.filter(({ found }) => found).length ?? 0;
  return (
    <Status
      id="maze"
      headline={making.isWaiting ? 'Making a maze…' : headline}
      replies={making.isWaiting ? [making] : [making, reply, ...others]}
      cures={!making.trouble && <Cures bench={bench} trouble={reply.trouble} suitsOther={suitsBall} />}
    >
      {picture && reply.trouble?.isRefusal && <PictureCures bench={bench} />}
      {!making.isWaiting && !making.trouble && (
        <Choices bench={bench} choices={reply.trouble?.choices} picture={picture} />
      )}
      {!making.isWaiting && (
        <Notes bench={bench} index={index} sent={question.call.query} reading={answer?.read as Reading | undefined}>
          {answer && count > 1 && !hasEdits(bench.desk.work) && (
            <span>
              {numeral(solved)} of {numeral(count)} {solved === 1 ? 'has' : 'have'} a path
            </span>
          )}
          {result?.detail && <span>{sentenceOf({ detail: result.detail })}</span>}
          {result?.closest && <span>The dashed way gets nearest, in {counted(result.closest.steps, 'step')}.</span>}
          {check.isWanted && <NotAnAssignment bench={bench} shown={shown} />}
          {children}
        </Notes>
      )}
    </Status>
  );
}
