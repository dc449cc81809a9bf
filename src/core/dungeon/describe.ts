import { showPoint } from '../grid/points.ts';
import { counted, listed } from '../wording.ts';
import { HEADING_NAMES, type Treasure } from './dungeon.ts';
import type { PlayerState } from './state.ts';

/** As in "2 rubies and 1 sapphire"; empty for no treasure. */
export function describeTreasure({ diamonds, rubies, sapphires }: Treasure): string {
  const gems = [
    diamonds > 0 ? counted(diamonds, 'diamond') : '',
    rubies > 0 ? counted(rubies, 'ruby', 'rubies') : '',
    sapphires > 0 ? counted(sapphires, 'sapphire') : '',
  ];
  return listed(gems.filter(Boolean), 'and');
}

/** The drawing, indented, and without the blank rows that fog leaves above and below. */
export function trimmedMap(drawing: string[]): string[] {
  const lines = drawing.map((line) => `  ${line}`.trimEnd());
  return lines.slice(
    lines.findIndex((line) => line !== ''),
    lines.findLastIndex((line) => line !== '') + 1,
  );
}

export function keyOfMap({ end }: PlayerState): string {
  return end === null
    ? 'P you  A start  C cave  T tunnel  (fog hides the rest)'
    : 'P you  A start  B end  $ treasure  C cave  T tunnel';
}

/** The drawing with its key; nothing for a state that isn't drawn. */
export function describeMap(state: PlayerState): string[] {
  return state.drawing ? [...trimmedMap(state.drawing), '', keyOfMap(state)] : [];
}

/** One line about the turn. */
export interface News {
  about: 'place' | 'find' | 'treasure' | 'moves';
  text: string;
}

export function newsOf({ status, turn, player, location, end }: PlayerState): News[] {
  const { name, at } = player;
  const isAtEnd = at[0] === end?.[0] && at[1] === end[1];
  const where = `${isAtEnd ? 'the end cave' : `a ${location.kind}`} at ${showPoint(at)}`;
  const headline = {
    playing: `Turn ${turn}: ${name} is in ${where}.`,
    won: `${name} reached ${where} in ${counted(turn, 'move')}. You win!`,
    quit: `${name} quit on turn ${turn}, in ${where}.`,
  }[status];
  const news: News[] = [{ about: 'place', text: headline }];
  const pickedUp = describeTreasure(location.pickedUp);
  if (pickedUp) news.push({ about: 'find', text: `Picked up: ${pickedUp}!` });
  news.push({ about: 'treasure', text: `Treasure: ${describeTreasure(player.treasure) || 'none'}` });
  if (status === 'playing') {
    const moves = location.exits.map((heading) => `${heading} (${HEADING_NAMES[heading]})`);
    news.push({ about: 'moves', text: `Moves: ${moves.join(', ')}, Q (quit)` });
  }
  return news;
}

export function describeState(state: PlayerState): string[] {
  const lines = state.applied === 0 ? ['(Those moves were already made.)', ''] : [];
  if (state.drawing) lines.push(...describeMap(state), '');
  for (const { text } of newsOf(state)) lines.push(text);
  return lines;
}
