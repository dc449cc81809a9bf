import { HEADING_NAMES, same, showPoint } from '../grid/points.ts';
import { counted, listed } from '../wording.ts';
import type { Treasure } from './dungeon.ts';
import { POINTS } from './game.ts';
import type { Shot, ShotResult, Smell } from './hunt.ts';
import type { PlayerState } from './state.ts';

export const RULES_OF_THE_HUNT = [
  'A monster guards the end cave. To walk in on one is death, or once it is',
  'wounded, an even chance. Two hits kill it, and more arrows lie about.',
  "An arrow follows a tunnel's bends, crosses a cave only if it can go straight,",
  'and hits only in the cave that you aim at: 1 is the next cave that way.',
];

export const HOW_TO_SCORE = `A diamond scores ${POINTS.diamond}, a ruby ${POINTS.ruby}, a sapphire ${POINTS.sapphire}, a kill ${POINTS.kill} and a win ${POINTS.quest}. Each turn costs 1.`;

export const HEARD: Record<ShotResult, string> = {
  missed: 'Missed. The arrow clatters on stone.',
  wounded: 'Wounded! It howls; one more hit will kill it.',
  killed: 'Killed! A shriek, then silence.',
};

export const SMELLED: Record<Smell, string> = {
  none: 'Smell: none. No monster is within two moves.',
  faint: 'Smell: faint. A monster is two moves away.',
  strong: 'Smell: STRONG. A monster is within one move, or several are within two.',
};

/** As in "2 rubies, 1 sapphire and 3 arrows"; empty for nothing. */
export function describeFinds({ diamonds, rubies, sapphires }: Treasure, arrows = 0): string {
  const finds = [
    diamonds > 0 ? counted(diamonds, 'diamond') : '',
    rubies > 0 ? counted(rubies, 'ruby', 'rubies') : '',
    sapphires > 0 ? counted(sapphires, 'sapphire') : '',
    arrows > 0 ? counted(arrows, 'arrow') : '',
  ];
  return listed(finds.filter(Boolean), 'and');
}

/** The drawing, indented, and without the blank rows that fog leaves above and below. */
function trimmedMap(drawing: string[]): string[] {
  const lines = drawing.map((line) => `  ${line}`.trimEnd());
  return lines.slice(
    lines.findIndex((line) => line !== ''),
    lines.findLastIndex((line) => line !== '') + 1,
  );
}

export function keyOfMap({ end, settings }: PlayerState): string {
  if (end === null) return 'P you  A start  C cave  T tunnel  (fog hides the rest)';
  return `P you  A start  B end  $ treasure  C cave  T tunnel${settings.monsters ? '  M monster  m wounded' : ''}`;
}

/** The drawing with its key; nothing for a state that isn't drawn. */
export function describeMap(state: PlayerState): string[] {
  return state.drawing ? [...trimmedMap(state.drawing), '', keyOfMap(state)] : [];
}

/** One line about the turn. */
export interface News {
  about: 'place' | 'shot' | 'find' | 'smell' | 'end' | 'treasure' | 'score' | 'moves' | 'seed';
  text: string;
}

const isAtEnd = ({ player: { at }, end }: PlayerState): boolean => same(at, end ?? undefined);

/** Who reads the words. */
export type Reader = 'player' | 'watcher';

const WIN: Record<Reader, string> = { player: '. You win!', watcher: ', and won!' };

function headlineOf(state: PlayerState, reader: Reader): string {
  const { status, turn, location, settings } = state;
  const { name, at } = state.player;
  const where = `${isAtEnd(state) ? 'the end cave' : `a ${location.kind}`} at ${showPoint(at)}`;
  if (status === 'playing') return `Turn ${turn}: ${name} is in ${where}.`;
  if (status === 'won')
    return `${name} reached ${where} in ${counted(turn, settings.monsters ? 'turn' : 'move')}${WIN[reader]}`;
  if (status === 'dead') return `${name} was eaten by a monster on turn ${turn}, in ${where}.`;
  return `${name} quit on turn ${turn}, in ${where}.`;
}

function describeShot({ direction, distance, result }: Shot): string {
  return `${HEARD[result]} (shot ${HEADING_NAMES[direction]}, ${counted(distance, 'cave')})`;
}

function describeScore({ status, turn, score, settings, player }: PlayerState): string {
  if (status === 'playing') return settings.monsters ? `Arrows: ${player.arrows}. Score: ${score}` : `Score: ${score}`;
  const [kills, quest] = [player.kills * POINTS.kill, status === 'won' ? POINTS.quest : 0];
  const gains = [
    `${score + turn - kills - quest} for treasure`,
    kills ? `${kills} for ${counted(player.kills, 'kill')}` : '',
    quest ? `${quest} for the quest` : '',
  ];
  return `Score: ${score} (${gains.filter(Boolean).join(', ')}, less ${counted(turn, 'turn')})`;
}

export function newsOf(state: PlayerState, reader: Reader = 'player'): News[] {
  const { status, settings, player, location, end, lastShot } = state;
  const isPlaying = status === 'playing';
  const pickedUp = describeFinds(location.pickedUp, location.arrowsFound);
  const moves = location.exits.map((heading) => `${heading} (${HEADING_NAMES[heading]})`);
  const lines: Record<News['about'], string | false> = {
    place: headlineOf(state, reader),
    shot: lastShot !== undefined && describeShot(lastShot),
    find: pickedUp && `Picked up: ${pickedUp}!`,
    smell: isPlaying && settings.monsters > 0 && SMELLED[location.smell],
    // Its monster is drawn over it.
    end: settings.monsters > 0 && end !== null && !isAtEnd(state) && `The end cave is at ${showPoint(end)}.`,
    treasure: `Treasure: ${describeFinds(player.treasure) || 'none'}`,
    score: describeScore(state),
    moves: isPlaying && `Moves: ${moves.join(', ')}, Q (quit)${player.arrows > 0 ? '; or shoot' : ''}`,
    seed: !isPlaying && `Seed: ${settings.seed}`,
  };
  return Object.entries(lines).flatMap(([about, text]) => (text ? [{ about: about as News['about'], text }] : []));
}

export function describeState(state: PlayerState, reader: Reader = 'player'): string[] {
  const repeated = state.shot
    ? `(That shot was already made. ${HEARD[state.shot]})`
    : '(Those moves were already made.)';
  const lines = state.applied === 0 ? [repeated, ''] : [];
  if (state.drawing) lines.push(...describeMap(state), '');
  for (const { text } of newsOf(state, reader)) lines.push(text);
  return lines;
}
