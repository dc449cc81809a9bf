// Compiled classes, read from what `javap -v -p` prints about them. Names are as the JVM writes them: `maze/Point`.

/** A method or a field. Its signature tells overloads apart: `findpath:(II)Z` takes two ints and gives a boolean. */
export interface Member {
  owner: string;
  signature: string;
}

export interface Call extends Member {
  /** The method that runs may be one that overrides it. */
  isVirtual: boolean;
}

export interface Lambda {
  /** The interface that it implements, and the name of that one's method. */
  type: string;
  name: string;
  body: Call;
  /** It is put in a field or an array, where its own body can get at it. */
  isStored: boolean;
}

export interface Method extends Member {
  isStatic: boolean;
  calls: Call[];
  lambdas: Lambda[];
  /** The static fields that it reads. */
  reads: Member[];
}

export interface JavaClass {
  name: string;
  /** What it extends, and then what it implements. */
  parents: string[];
  methods: Method[];
}

/** As in "  public boolean go(int);", "    descriptor: (I)Z", and then its code, up to a blank line. */
const METHOD = /^ {2}(\S.*);\n {4}descriptor: (\(.*)\n((?: {4}.*\n)*)/gm;
/** As in "2: invokevirtual #7  // Method go:(I)Z". */
const CALL = /^ +\d+: invoke(\w+) [^/]*\/\/ (?:Interface)?Method (.+)$/gm;
const READ = /^ +\d+: getstatic [^/]*\/\/ Field (.+)$/gm;
/** As in "// InvokeDynamic #0:test:(LMaze;)Ljava/util/function/Predicate;", where 0 numbers a bootstrap method. */
const LAMBDA =
  /^ +\d+: invokedynamic [^/]*\/\/ InvokeDynamic #(\d+):([^:]+):.*\)L(.+);\n( +\d+: (?:putstatic|putfield|aastore))?/gm;
/** The second argument of a lambda's bootstrap method is its body: "#122 REF_invokeVirtual Maze.go:(I)Z". */
const BOOTSTRAP = /^ {2}(\d+): .*LambdaMetafactory.*\n.*\n.*\n +#\d+ (\w+) (.+)$/gm;

export function readClasses(listing: string): JavaClass[] {
  return listing
    .replaceAll('\r', '')
    .split(/^Classfile .*\n/m)
    .slice(1)
    .map(readClass);
}

function readClass(listing: string): JavaClass {
  let heading = /^\S.*/m.exec(listing)?.[0] ?? '';
  while (/<[^<>]*>/.test(heading)) heading = heading.replace(/<[^<>]*>/g, '');
  const names = heading.replace(/^.*?\b(class|interface) /, '').split(/ extends | implements |, ?/);
  const [name, ...parents] = names.map((each) => each.replaceAll('.', '/'));

  /** A member of the class itself is written with no owner. */
  function memberOf(text: string): Member {
    const bare = text.replaceAll('"', '');
    const dot = bare.indexOf('.');
    return { owner: dot < 0 ? name : bare.slice(0, dot), signature: bare.slice(dot + 1) };
  }
  const callOf = (kind: string, text: string): Call => ({
    ...memberOf(text),
    isVirtual: /virtual|interface/i.test(kind),
  });
  const bodies = new Map(
    [...listing.matchAll(BOOTSTRAP)].map(([, number, kind, text]) => [number, callOf(kind, text)]),
  );

  const methods = [...listing.matchAll(METHOD)].map(([, declaration, descriptor, code]): Method => {
    const called = /([^ ]+)\(/.exec(declaration)?.[1] ?? '<clinit>';
    return {
      owner: name,
      signature: `${called.replaceAll('.', '/') === name ? '<init>' : called}:${descriptor}`,
      isStatic: /\bstatic /.test(declaration),
      calls: [...code.matchAll(CALL)].map(([, kind, text]) => callOf(kind, text)),
      lambdas: [...code.matchAll(LAMBDA)].flatMap(([, number, name, type, store]) => {
        const body = bodies.get(number);
        return body ? [{ type, name, body, isStored: store !== undefined }] : [];
      }),
      reads: [...code.matchAll(READ)].map(([, text]) => memberOf(text)),
    };
  });
  return { name, parents, methods };
}
