import { pathToFileURL } from 'node:url';
import { createGame, type Game, type PlayerState, Problem } from '../src/index.ts';
import { printTable } from './measure.ts';

const DUNGEONS = 1000;

type Hunt = (game: Game, first: PlayerState, style: { shoots: boolean }) => Promise<PlayerState>;

export async function benchHunt(): Promise<void> {
  const { hunt }: { hunt: Hunt } = await import(pathToFileURL('examples/hunter.js').href);
  const rows: (string | number)[][] = [];
  for (const shoots of [true, false]) {
    const ends: PlayerState[] = [];
    let refused = 0;
    for (let seed = 1; ends.length < DUNGEONS; seed++) {
      try {
        const game = createGame({ monsters: 3, fog: true, seed, drawing: false });
        ends.push(await hunt(game, game.state(), { shoots }));
      } catch (error) {
        if (!(error instanceof Problem && error.code === 'gave_up')) throw error;
        refused++;
      }
    }
    const mean = (field: 'turn' | 'score'): number => ends.reduce((sum, end) => sum + end[field], 0) / DUNGEONS;
    const won = ends.filter(({ status }) => status === 'won').length;
    rows.push([
      shoots ? 'reasons from smell' : 'the same, but never shoots',
      won,
      mean('turn'),
      mean('score'),
      refused,
    ]);
  }
  printTable(
    'A bot in 1,000 default dungeons with fog and 3 monsters',
    ['bot', 'won', 'mean turns', 'mean score', 'seeds refused'],
    rows,
  );
}
