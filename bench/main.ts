// npm run bench -- [SECTION ...] [--movingai FOLDER] [--against FOLDER]

import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchAwkward } from './awkward.ts';
import { benchTerrains, benchUnprepared } from './builds.ts';
import { benchBundles } from './bundles.ts';
import { benchCliffs } from './cliffs.ts';
import { benchContainer } from './container.ts';
import { benchDeletedMaps } from './deleted-maps.ts';
import { benchGames } from './games.ts';
import { benchHunt } from './hunt.ts';
import { benchLoad } from './load.ts';
import { benchGenerators, benchJudge } from './makers.ts';
import { benchMemory } from './memory.ts';
import { benchMoves } from './moves.ts';
import { benchMovingAi } from './movingai.ts';
import { benchOptions } from './options.ts';
import { benchPaths, CONTESTS } from './paths.ts';
import { benchPictures } from './pictures.ts';
import { benchReading } from './reading.ts';
import { benchDrawnRoll, benchListedRoll } from './roll.ts';
import { benchScaling } from './scaling.ts';
import { benchSearches } from './searches.ts';
import { benchStalls } from './stalls.ts';
import { benchStart } from './start.ts';
import { benchStored } from './stored.ts';
import { benchThroughput } from './throughput.ts';
import { benchFields, benchPrepared, benchTicks } from './units.ts';
import { benchWatchers } from './watchers.ts';

const SECTIONS: Record<string, () => Promise<void>> = {
  ...Object.fromEntries(Object.entries(CONTESTS).map(([name, contest]) => [name, () => benchPaths(contest)])),
  prepared: benchPrepared,
  terrains: () => benchTerrains(values),
  unprepared: () => benchUnprepared(values.against),
  cliffs: benchCliffs,
  searches: benchSearches,
  bundles: benchBundles,
  ticks: benchTicks,
  fields: benchFields,
  stored: benchStored,
  roll: benchDrawnRoll,
  pictures: benchPictures,
  walls: benchListedRoll,
  throughput: benchThroughput,
  start: benchStart,
  load: benchLoad,
  memory: benchMemory,
  deleted: benchDeletedMaps,
  container: benchContainer,
  stalls: benchStalls,
  options: benchOptions,
  games: benchGames,
  moves: benchMoves,
  hunt: benchHunt,
  watchers: benchWatchers,
  awkward: benchAwkward,
  reading: () => benchReading(values.against),
  generators: benchGenerators,
  judge: benchJudge,
  // Last, because counting allocations leaves the typed arrays' constructors slower.
  scaling: benchScaling,
};

const { values, positionals } = parseArgs({
  options: { movingai: { type: 'string' }, against: { type: 'string' } },
  allowPositionals: true,
});
const names = Object.keys(SECTIONS);
const unknown = positionals.find((name) => name !== 'all' && !names.includes(name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: all, ${names.join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${process.platform}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
if (values.movingai && positionals.length === 0) await benchMovingAi(values.movingai);
const runsAll = positionals.includes('all') || (positionals.length === 0 && !values.movingai);
for (const name of names) if (runsAll || positionals.includes(name)) await SECTIONS[name]();
