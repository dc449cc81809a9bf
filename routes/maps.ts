import { CreateMapRequest, FieldAnswer, FieldRequest, MapAnswer, SolveOnMapRequest } from '../schemas/maps.ts';
import { SolveMazeAnswer } from '../schemas/maze.ts';
import { FormatQuery } from '../schemas/session.ts';
import { fieldMaking } from '../src/services/maps/field.ts';
import { mapCreating, mapDeleting, mapLooking } from '../src/services/maps/keep.ts';
import { solvingOnMap } from '../src/services/maps/solve.ts';
import { maker, solver, stored } from './operation.ts';

const about = { schema: MapAnswer, text: '`id: ` and the id, and then the size and the expiry.' };

export const createMap = maker({
  method: 'POST',
  url: '/maps',
  tag: 'maps',
  summary: 'Store a map',
  description: 'It takes one map in any format that /maze/solve reads, and needs no ends. A stored map never changes.',
  request: CreateMapRequest,
  service: mapCreating,
  body: {
    required: true,
    example: { grid: ['...', '.#.', '...'], diagonal: true },
    text: {
      about: 'A drawn map, a MovingAI map, or one maze in the assignment format.',
      example: '...\n.#.\n...\n',
      read: (file) => ({ file }),
    },
    takesImages: true,
    files: [{ name: 'file', as: 'input', about: 'The map' }],
  },
  answer: { ...about, status: 201, headers: { Location: { about: "The map's path.", of: ({ id }) => `/maps/${id}` } } },
});

export const solveOnMap = solver({
  method: 'POST',
  url: '/maps/:id/solve',
  tag: 'maps',
  summary: 'Find paths on a stored map',
  description:
    'As /maze/solve with `shortest`. Costs are always least; which of several equal paths comes back may vary.',
  request: SolveOnMapRequest,
  service: solvingOnMap,
  body: {
    required: false,
    example: { start: [0, 0], end: [2, 2], block: [[0, 1]] },
    text: { instead: 'start=0,0&end=2,2' },
    files: [{ name: 'scenario', as: 'flag', about: 'A MovingAI scenario file' }],
  },
  answer: {
    schema: SolveMazeAnswer,
    text: 'One cost a line, or `NO PATH EXISTS`; with `drawing`, the path in letters.',
  },
  refusals: ['not_found'],
});

export const fieldOnMap = solver({
  method: 'POST',
  url: '/maps/:id/field',
  tag: 'maps',
  summary: 'Find the least cost between every cell and the nearest of some points',
  description: 'A point on a wall reaches nothing.',
  request: FieldRequest,
  service: fieldMaking,
  body: {
    required: false,
    example: { to: [[2, 2]], maxCost: 3 },
    text: { instead: 'to=2,2&maxCost=3' },
    isLarge: true,
  },
  answer: { schema: FieldAnswer, text: 'The arrows.' },
  refusals: ['not_found'],
});

export const getStoredMap = stored({
  method: 'GET',
  url: '/maps/:id',
  tag: 'maps',
  summary: 'Look at a stored map',
  description: 'It counts as a use, and so keeps the map.',
  request: FormatQuery,
  service: mapLooking,
  answer: about,
  refusals: ['not_found'],
});

export const deleteMap = stored({
  method: 'DELETE',
  url: '/maps/:id',
  tag: 'maps',
  summary: 'Delete a stored map',
  description: 'Its id is 404 from then on, on every instance.',
  request: FormatQuery,
  service: mapDeleting,
  refusals: ['not_found'],
});
