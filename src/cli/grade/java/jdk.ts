import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CommandError } from '../../client.ts';

/** The path of each program. */
export type Jdk = Record<'java' | 'javac' | 'javap', string>;

const HOME = /^ +java\.home = (.+?)([\\/]jre)?\r?$/m;

/**
 * The JDK of the `javac` on the PATH. The `java` there may be an older one, which can't run what that `javac` builds, and
 * on Windows `javap` is often not there at all. So `javac` is asked where it lives.
 */
export function findJdk(): Jdk {
  const { status, stderr } = spawnSync('javac', ['-J-XshowSettings:properties', '-version'], { encoding: 'utf8' });
  const home = status === 0 ? HOME.exec(stderr)?.[1] : undefined;
  if (!home) {
    const found = status === null ? 'there is no javac on the PATH' : "the javac on the PATH doesn't run";
    throw new CommandError(`marking Java needs a JDK, but ${found}; install one, or for another language give --run`);
  }
  const [java, javac, javap] = ['java', 'javac', 'javap'].map((name) => join(home, 'bin', name));
  return { java, javac, javap };
}
