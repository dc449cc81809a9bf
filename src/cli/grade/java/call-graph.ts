// Which of a program's methods can call which, by class hierarchy analysis: a virtual call may reach any override.
import type { Call, JavaClass, Method } from './classes.ts';

export class CallGraph {
  readonly methods: Method[];
  readonly #classes: Map<string, JavaClass>;
  readonly #callees: Map<Method, Method[]>;

  constructor(classes: JavaClass[]) {
    this.#classes = new Map(classes.map((each) => [each.name, each]));
    this.methods = classes.flatMap(({ methods }) => methods);
    this.#callees = new Map(this.methods.map((method) => [method, this.#calleesOf(method)]));
  }

  /** The methods that this one can call, directly or through others. It is among them only if it is recursive. */
  reachedFrom(method: Method): Set<Method> {
    const reached = new Set(this.#callees.get(method));
    for (const each of reached) for (const callee of this.#callees.get(each) ?? []) reached.add(callee);
    return reached;
  }

  hasRecursion(among: Iterable<Method> = this.methods): boolean {
    return [...among].some((method) => this.reachedFrom(method).has(method));
  }

  /** A class and all that it extends or implements, the nearest first. */
  lineageOf(name: string): string[] {
    const lineage = new Set([name]);
    for (const each of lineage) for (const parent of this.#classes.get(each)?.parents ?? []) lineage.add(parent);
    return [...lineage];
  }

  /** A lambda counts as called by the method that makes it, since `anyMatch` and its like will call it out of our sight. */
  #calleesOf(caller: Method): Method[] {
    const calls = [...caller.calls, ...caller.lambdas.map(({ body }) => body)];
    return calls.flatMap((call) => [...this.#targetsOf(call, caller), ...this.#lambdasFor(call, caller)]);
  }

  #targetsOf({ owner, signature, isVirtual }: Call, caller: Method): Method[] {
    const declaredIn = (name: string): Method[] =>
      this.#classes.get(name)?.methods.filter((method) => method.signature === signature) ?? [];
    const inherited = this.lineageOf(owner).flatMap(declaredIn).slice(0, 1);
    if (!isVirtual) return inherited;
    const heirs = [...this.#classes.keys()].filter((name) => this.lineageOf(name).includes(owner));
    // A stack's own `next()` that calls `Iterator.next()` is handing on to a list's iterator, and is not calling itself.
    const handsOn = (heir: string): boolean => heir === caller.owner && !this.#classes.has(owner);
    return [...inherited, ...heirs.filter((heir) => !handsOn(heir)).flatMap(declaredIn)];
  }

  /** As in `visit = (cell) -> visit.test(cell + 1)`, where `visit` is a field. */
  #lambdasFor({ owner, signature }: Call, caller: Method): Method[] {
    return this.methods
      .flatMap(({ lambdas }) => lambdas)
      .filter(({ type, name, isStored }) => isStored && type === owner && signature.startsWith(`${name}:`))
      .flatMap(({ body }) => this.#targetsOf(body, caller));
  }
}
