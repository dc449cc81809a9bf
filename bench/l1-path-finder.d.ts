declare module 'l1-path-finder' {
  import type { NdArray } from 'ndarray';

  export default function createPlanner(grid: NdArray<Uint8Array>): {
    search(fromRow: number, fromCol: number, toRow: number, toCol: number, corners?: number[]): number;
  };
}
