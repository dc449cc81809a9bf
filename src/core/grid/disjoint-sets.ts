/** Union-find over the numbers from 0 to `size` - 1. */
export class DisjointSets {
  /** A member's parent plus one, or for a root, 0 or less: minus its rank. */
  private readonly links: Int32Array;

  constructor(size: number) {
    this.links = new Int32Array(size);
  }

  find(member: number): number {
    const { links } = this;
    let at = member;
    while (links[at] > 0) {
      const parent = links[at] - 1;
      if (links[parent] > 0) links[at] = links[parent];
      at = parent;
    }
    return at;
  }

  /** False if the two were in one set already. */
  join(a: number, b: number): boolean {
    const { links } = this;
    const first = this.find(a);
    const second = this.find(b);
    if (first === second) return false;
    if (links[first] > links[second]) {
      links[first] = second + 1;
    } else {
      if (links[first] === links[second]) links[first]--;
      links[second] = first + 1;
    }
    return true;
  }
}
