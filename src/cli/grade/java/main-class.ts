// Which class to run. Students often leave a second `main` in Point or in Maze, to try that class by itself.
import { listed, printable } from '../../../core/wording.ts';
import type { Unbuilt } from '../builder.ts';
import type { CallGraph } from './call-graph.ts';
import type { Member, Method } from './classes.ts';

const MAIN = 'main:([Ljava/lang/String;)V';
const STANDARD_INPUT = /^java\/(lang\/System\.in|io\/FileDescriptor\.in|lang\/System\.console|lang\/IO\.readln):/;
/** A test that feeds the real program its input. */
const SETS_INPUT = /^java\/lang\/System\.setIn:/;
/** A field of such a type may hold a Scanner or a reader. */
const HOLDS_AN_OBJECT = /:L(?!java\/lang\/)/;

const nameOf = ({ owner }: Method): string => owner.replaceAll('/', '.');

function uses(methods: Method[], pattern: RegExp): boolean {
  const matches = ({ owner, signature }: Member): boolean => pattern.test(`${owner}.${signature}`);
  return methods.some(({ calls, reads }) => calls.some(matches) || reads.some(matches));
}

function readsInput(main: Method, graph: CallGraph): boolean {
  const withCallees = (method: Method): Method[] => [method, ...graph.reachedFrom(method)];
  const run = withCallees(main);
  // With `static Scanner in = new Scanner(System.in)`, the class's initialiser is what names standard input.
  const fields = run.flatMap(({ reads }) => reads).filter(({ signature }) => HOLDS_AN_OBJECT.test(signature));
  const owners = fields.flatMap(({ owner }) => graph.lineageOf(owner));
  const initialisers = graph.methods.filter(
    ({ owner, signature }) => signature === '<clinit>:()V' && owners.includes(owner),
  );
  return uses([...run, ...initialisers.flatMap(withCallees)], STANDARD_INPUT) && !uses(run, SETS_INPUT);
}

/** From Java 25 on, `main` need not be static, nor take the arguments. */
function mainsOf({ methods }: CallGraph): Method[] {
  const usual = methods.filter(({ signature, isStatic }) => signature === MAIN && isStatic);
  return usual.length > 0 ? usual : methods.filter(({ signature }) => signature === MAIN || signature === 'main:()V');
}

/** Either `outer` starts `main`; or `main` only tries out a class that `outer` uses, as Point's does with `read()`, and solves nothing. */
function isPartOf(main: Method, outer: Method, graph: CallGraph): boolean {
  const reached = graph.reachedFrom(outer);
  const usesItsClass = [...reached].some(({ owner }) => owner === main.owner);
  return (
    reached.has(main) || (usesItsClass && graph.hasRecursion(reached) && !graph.hasRecursion(graph.reachedFrom(main)))
  );
}

export function mainClassOf(graph: CallGraph): string | Unbuilt {
  const mains = mainsOf(graph);
  if (mains.length === 0) return { fault: 'no class has a main method' };
  const readers = mains.length === 1 ? mains : mains.filter((main) => readsInput(main, graph));
  const outermost = readers.filter((main) => !readers.some((other) => other !== main && isPartOf(main, other, graph)));
  if (outermost.length === 1) return nameOf(outermost[0]);
  const names = printable(listed((readers.length > 1 ? readers : mains).map(nameOf).sort(), 'and'));
  const why = readers.length > 1 ? 'each reads standard input' : 'none of them reads standard input';
  return { fault: `can't tell which class to run: ${names} have a main method, and ${why}; keep just one` };
}
