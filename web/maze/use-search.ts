// The trace of the maze on show, while someone is watching its search.
import { useMemo, useState } from 'preact/hooks';
import type { MazeResult, SolveMazeAnswer } from '../../schemas/maze.ts';
import { Replay } from '../../src/index.ts';
import { type Call, type Settings, withQuery } from '../server/call.ts';
import { type Reply, useAnswer, WHILE_TYPING } from '../server/use-answer.ts';
import type { Edit } from '../work/work.ts';
import { questionOfEdit } from './edit.ts';
import { CORNERS_ONLY, type ShownMaze } from './use-maze.ts';

export interface Search {
  drawn: Edit;
  /** The request for the trace, to which the curl command adds its format. */
  call: Call;
  backtracks: boolean;
  /** Goes over to the other search, if the rules allow both. It changes no option. */
  swap?(): void;
  reply: Reply;
  /** Once the server has answered. */
  traced?: { result: MazeResult; replay: Replay };
}

/** Recursion is what most viewers have come to see, so it backtracks unless a rule or a choice says otherwise. */
export function useSearch(shown: ShownMaze, options: Settings, isWanted: boolean): Search | undefined {
  const drawn = isWanted && shown.drawn?.sketch.start ? shown.drawn : undefined;
  const canBacktrack = shown.rules.canBacktrack !== false && !drawn?.sketch.targets;
  const usual = options.algorithm || drawn?.rules?.algorithm || (canBacktrack ? 'dfs' : 'shortest');
  const [swappedFrom, setSwappedFrom] = useState<string>();
  const isSwapped = canBacktrack && swappedFrom === usual;
  const backtracks = (usual === 'dfs') !== isSwapped;
  const algorithm = backtracks ? 'dfs' : 'shortest';
  const swap = canBacktrack ? () => setSwappedFrom(isSwapped ? undefined : usual) : undefined;
  const calls = useMemo(() => {
    const call = drawn && withQuery(questionOfEdit(drawn, { ...options, algorithm }).call, { trace: 'true' });
    return call && { call, asJson: withQuery(call, CORNERS_ONLY) };
  }, [drawn, options, algorithm]);
  const reply = useAnswer<SolveMazeAnswer>(calls?.asJson, WHILE_TYPING);
  const traced = useMemo(() => {
    if (!reply.value) return undefined;
    const [result] = reply.value.results;
    return { result, replay: new Replay(result.trace ?? [], reply.value.algorithm, result.found) };
  }, [reply.value]);
  return drawn && calls && { drawn, call: calls.call, backtracks, swap, reply, traced };
}
