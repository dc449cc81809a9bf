// The Java sources of a submission, copied to where they are built.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { textOfField } from '../../../services/input/content.ts';

export interface Source {
  /** Within the student's folder. */
  original: string;
  /** Within the folder of the build. */
  copy: string;
}

/** What git, editors and macOS's archives leave behind. `._Maze.java` is no Java. */
const CLUTTER = /^(\.|__MACOSX$)/;
/** Eclipse adds one to each project. Without it, the classes are simply on the class path. */
const MODULE = 'module-info.java';
/** Unit tests are no part of the program, and would not build without their library. */
const UNIT_TEST = /^\s*import\s+(static\s+)?(org\.junit|org\.testng|junit\.framework)\b/m;
/** Where Maven and Gradle keep those, with their helpers. */
const AMONG_TESTS = /(^|[\\/])src[\\/]test[\\/]java[\\/]/;

/** The files at any depth whose names end so, by their paths from `root`. A link to a folder isn't followed. */
export function filesIn(root: string, ending: string, within = ''): string[] {
  return readdirSync(join(root, within), { withFileTypes: true })
    .filter(({ name }) => !CLUTTER.test(name))
    .flatMap((entry) => {
      const path = join(within, entry.name);
      if (entry.isDirectory()) return filesIn(root, ending, path);
      return path.endsWith(ending) && statSync(join(root, path)).isFile() ? [path] : [];
    })
    .sort();
}

/**
 * The copies are in UTF-8, since javac refuses a byte-order mark, and a curly quote in a comment that Windows saved. Each
 * is in a numbered folder, so that no odd name of a folder reaches javac, which doesn't mind where a package's files lie.
 */
export function copySources(folder: string, build: string): Source[] {
  return filesIn(folder, '.java').flatMap((original, number) => {
    const text = textOfField('source', readFileSync(join(folder, original)));
    if (basename(original) === MODULE || AMONG_TESTS.test(original) || UNIT_TEST.test(text)) return [];
    const copy = join(`source${number}`, basename(original));
    mkdirSync(join(build, `source${number}`));
    writeFileSync(join(build, copy), text);
    return [{ original, copy }];
  });
}
