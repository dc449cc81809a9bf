import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, it } from 'vitest';
import { sceneAfter, screenOf } from '../../src/cli/dungeon/screen.ts';
import { createGame } from '../../src/index.ts';
import { COMMAND, mazeway } from '../support/command.ts';
import { startGame, TORUS } from '../support/games.ts';
import { eventually, launch } from '../support/processes.ts';
import { findProgram } from '../support/programs.ts';
import { useService } from '../support/service.ts';

const service = useService();
const full = useService({ MAX_WATCHERS: '0' });
const script = process.platform === 'linux' && findProgram('script');
const { directions } = createGame({ seed: 7 }).hint();
const [approach, last] = [directions.slice(0, -1), directions.at(-1)];
const ARROW_KEYS = { N: 'A', S: 'B', E: 'C', W: 'D' };

/** Runs the command in a terminal of its own. */
function inTerminal(words) {
  const running = launch(script, ['-qec', `"${process.execPath}" ${COMMAND} ${words}`, '/dev/null'], {
    env: { NO_COLOR: '1' },
  });
  const screen = () => running.stdout.split('\x1b[H').at(-1);
  const shows = (text) => eventually(screen).toContain(text);
  return Object.assign(running, {
    screen,
    shows,
    press: (keys, text) => running.child.stdin.write(keys) && shows(text),
  });
}

describe('from a pipe', () => {
  it('a line can be a shot', async () => {
    const lines = [approach.join(), 'shoot', `shoot ${last} 1`, `SHOOT ${last}`, last, ''].join('\n');
    const { code, stdout, stderr } = await mazeway('play --monsters 1 --fog --seed 7', lines);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/^mazeway: direction is missing.*\n$/)]);
    expect(stdout).toMatch(/STRONG.*Wounded.*Killed.*You win.*Seed: 7\n$/s);
  });

  it('a game on a server is resumed by its id', async () => {
    const url = `--url ${service.origin}`;
    const [, id] = /^id: (\w+)/.exec((await mazeway(`play --seed 7 ${url}`, approach.join())).stdout);
    expect((await mazeway(`play --resume ${id} ${url}`, last)).stdout).toContain('You win');
    expect(await mazeway(`play --resume ${id} ${url}`, 'N')).toMatchObject({ code: 0, stderr: '' });
    for (const [words, advice] of [
      [`--resume ${id}`, 'add --url'],
      [`--resume ${id} ${url} --fog`, 'leave out --fog'],
      [`--resume nothing ${url}`, 'no game with this id'],
    ])
      expect(await mazeway(`play ${words}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(advice) });
  });
});

describe('mazeway watch', () => {
  it('prints each turn once, through a broken connection, until the game ends', async () => {
    const game = await startGame(service, TORUS);
    const watcher = launch(process.execPath, [COMMAND, 'watch', `${service.origin}/#watch/${game.first.watchKey}`]);
    await eventually(() => watcher.stdout).toContain('Turn 0');
    // The first turn is printed before the stream is opened, so one cut may come too soon.
    await eventually(() => {
      if (!watcher.stderr) service.app.server.closeAllConnections();
      return watcher.stderr;
    }).toContain('trying again');
    await game.move('N');
    await eventually(() => watcher.stdout).toContain('Turn 1');
    await game.move('Q');
    expect([await watcher.exit, watcher.stdout.match(/turn \d/gi)]).toEqual([0, ['Turn 0', 'Turn 1', 'turn 2']]);
  });

  it('shows the game and says why, while the server has no room for it', async () => {
    const game = await startGame(full);
    const watcher = launch(process.execPath, [COMMAND, 'watch', game.first.watchKey, '--url', full.origin]);
    await eventually(() => watcher.stdout + watcher.stderr).toMatch(/Turn 0.*MAX_WATCHERS/s);
    watcher.child.kill();
  });

  it('says when the game is deleted, or the key is none', async () => {
    const game = await startGame(service);
    const watcher = launch(process.execPath, [COMMAND, 'watch', game.first.watchKey, '--url', service.origin]);
    await eventually(() => watcher.stdout).toContain('Turn 0');
    await service.send('DELETE', game.path);
    expect([await watcher.exit, watcher.stderr]).toEqual([2, expect.stringContaining('expired or been deleted')]);
    expect((await mazeway(`watch ${game.first.id} --url ${service.origin}`)).stderr).toContain('may be the id');
  });
});

describe.skipIf(!script)('by keys', () => {
  it('a hunt is shot, won, shown whole, and begun again', async () => {
    const player = inTerminal('play --monsters 1 --fog --seed 7');
    await player.shows('Turn 0');
    await player.press(approach.join('').toLowerCase(), 'STRONG');
    await player.press('1', 'Aiming 1 cave away');
    await player.press(last.toLowerCase(), 'Wounded');
    await player.press(`\x1b[1;2${ARROW_KEYS[last]}`, 'Killed');
    await player.press(`\x1b[${ARROW_KEYS[last]}`, 'R: new dungeon');
    expect(player.screen()).toMatch(/\$.*You win.*Score: .*Seed: 7/s);
    await player.press('a', 'Turn 0');
    await player.press('q', 'Seed: 7');
    await player.press('r', 'Turn 0');
    await player.press('q', 'Seed: ');
    expect(player.screen()).toMatch(/Seed: \w{16}/);
    player.child.stdin.write('q');
    expect(await player.exit).toBe(0);
  });

  it('a shot that failed is still a shot when its key is pressed again, and keys pressed blind are dropped', async () => {
    let onRequest = (forward) => forward();
    const relay = createServer((client) => {
      const upstream = connect(service.port, '127.0.0.1').on('error', () => {});
      upstream.pipe(client.on('error', () => {}).on('close', () => upstream.destroy()));
      client.on('data', (data) => onRequest(() => upstream.write(data), client));
    });
    await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
    const game = await startGame(service, { monsters: 1 });
    await game.move({ directions: approach });
    const player = inTerminal(`play --resume ${game.first.id} --url 127.0.0.1:${relay.address().port}`);
    await player.shows('STRONG');
    const key = last.toLowerCase();

    onRequest = (_, client) => client.destroy();
    await player.press(`1${key}`, 'Still aiming');
    const held = [];
    onRequest = (forward) => held.push(forward);
    await player.press(key.repeat(3), 'Waiting for the server');
    onRequest = (forward) => forward();
    for (const forward of held) forward();
    await player.shows('Wounded');
    await player.press('?', 'an even chance');
    expect((await game.get()).json).toMatchObject({ status: 'playing', turn: approach.length + 1 });

    await service.send('DELETE', game.path);
    await player.press('q', 'no game with this id');
    expect(await player.exit).toBe(2);
  });

  it('a key does nothing to a game that has moved on, and Ctrl-C tells how to resume', async () => {
    const game = await startGame(service, TORUS);
    const player = inTerminal(`play --resume ${game.first.id} --url ${service.origin}`);
    await player.shows('Turn 0');
    await game.move('E');
    await player.press('n', 'had moved on');
    await player.press('\x03', `mazeway play --resume ${game.first.id} --url ${service.origin}`);
    expect([await player.exit, (await game.get()).json.turn]).toEqual([130, 1]);
  });
});

describe('the screen', () => {
  const size = { columns: 80, rows: 24 };

  it('fits a large dungeon to the terminal around the player, in colour only if allowed', () => {
    const scene = sceneAfter(undefined, createGame({ rows: 60, cols: 60, monsters: 9, seed: 1 }).state(), ['a', 'b']);
    const [plain, coloured] = [false, true].map((inColour) => screenOf(scene, size, inColour));
    expect([plain.length <= 24, plain.every((line) => line.length < 80)]).toEqual([true, true]);
    expect(plain.join().split('P you')[0]).toContain('P');
    expect([plain.join().includes('\x1b'), coloured.join().includes('\x1b[1;30;46mP')]).toEqual([false, true]);
  });

  it('breaks a long remark between words, but never a command', () => {
    const footer = ['A move may or may not have been made', 'To resume: mazeway play --resume abc'];
    const lines = screenOf(sceneAfter(undefined, createGame().state(), footer), { columns: 30, rows: 24 }, false);
    expect(lines.slice(-3)).toEqual(['A move may or may not have', 'been made', footer[1]]);
  });

  it('shows all of a wide dungeon at the end', () => {
    const state = createGame({ rows: 15, cols: 50, monsters: 30, seed: 1 }).move('Q');
    const lines = screenOf(sceneAfter(undefined, state, []), size, false);
    expect([lines.join().split('P you')[0].match(/M/g).length, lines.every((line) => line.length < 80)]).toEqual([
      30,
      true,
    ]);
  });

  it('marks where there was a smell, until a kill', () => {
    const game = createGame({ monsters: 1, fog: true, seed: 7 });
    let [scene] = [];
    const marksAfter = (state) => {
      scene = sceneAfter(scene, state, []);
      return screenOf(scene, size, false).slice(0, 11).join('').replace(/[^?!]/g, '');
    };
    expect(approach.map((way) => marksAfter(game.move(way))).at(-1)).toBe('?');
    expect([marksAfter(game.shoot(last)), marksAfter(game.shoot(last))]).toEqual(['?', '']);
  });
});
