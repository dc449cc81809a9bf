// A request has a limit on memory, and can't call `prepare()`. These make up for that.
import { CorridorSearch } from './corridors.ts';
import type { Extras } from './finder.ts';
import { IndexedRegions } from './indexed-regions.ts';
import { LeanFrontier } from './lean-frontier.ts';

export const EXTRAS: Extras = {
  leanFrontier: (grid) => new LeanFrontier(grid),
  corridors: (core) => new CorridorSearch(core),
  regions: (grid) => new IndexedRegions(grid),
};
