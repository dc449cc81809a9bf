// What is set for one maze, board or game doesn't outlive it.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generateMaze, generatePack } from '../../src/index.ts';
import { executablePath, useBrowser } from '../support/page.ts';
import { eventually } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const example = (name) => readFileSync(`examples/${name}`, 'utf8');

describe.skipIf(!executablePath)('what belongs to one thing', () => {
  const world = useBrowser(service);

  it('rules stay with the generated maze, and a file gets its own', async () => {
    const tab = await world.open('/');
    await tab.page.check('[name=diagonal]');
    await tab.button('Generate').click();
    await tab.shows('#maze-curl').toMatch(/seed=[\da-f]{16}.*diagonal/s);
    await tab.choose('test1.dat', example('test1.dat'));
    await tab.headline().toContain('Maze 1');
    expect(await tab.curl()).toBe(example('test1.out'));

    await tab.paste('1\n3 3\n1 1 3 3\n...\n...\n...');
    await tab.page.check('[name=diagonal]');
    await tab.button('Lettered answer').click();
    await tab.paste('1\n3 3\n1 1 3 3\n..*\n...\n*..');
    await tab.headline().toBe('4 steps');
    expect(await tab.pixels('path')).toBeGreaterThan(0);
  });

  it('an output judges only the mazes that it was given for', async () => {
    const tab = await world.open('/');
    await tab.drop('test1.dat', example('test1.dat'));
    await tab.headline().toContain('Maze 1');
    await tab.drop('test1.out', example('test1.out'));
    await tab.headline().toBe('Pass: 3 of 3 right');
    await tab.click([1, 0]);
    await tab.button('Next maze').click();
    await tab.headline().toBe('Pass: 3 of 3 right');
    await tab.choose('other.dat', generateMaze({ seed: 1, format: 'text' }));
    await tab.headline().toMatch(/^\d+ steps$/);
    await tab.button('Undo').click();
    await tab.button('Check it').click();
    await tab.headline().toBe('Pass: 3 of 3 right');
  });

  it('mud has its cost for as long as there is mud, whatever other costs are typed', async () => {
    const tab = await world.open('/');
    await tab.paste('2 3\n1 1 1 3\n...\n...');
    await tab.headline().toBe('4 steps');
    await tab.page.getByLabel('Tool').selectOption('Mud');
    await tab.click([1, 0]);
    await tab.headline().toBe('2 steps');
    await tab.click([1, 0]);
    await tab.headline().toBe('4 steps');

    await tab.page.selectOption('#maze-rules [name=algorithm]', 'dfs');
    await tab.drag([0, 1], [1, 1]);
    await tab.detail().toContain("doesn't go with");
    await tab.drag([0, 1], [1, 1]);
    await tab.headline().toBe('4 steps');

    await tab.page.selectOption('#maze-rules [name=algorithm]', '');
    await tab.drag([0, 1], [1, 1]);
    await tab.unfold('Terrain');
    await tab.fill({ costs: '^:3' });
    await tab.shows('#maze-curl').toContain('%5E:3');
    await tab.headline().toBe('2 steps, cost 6');
  });

  it('the text and the command are of the path on show', async () => {
    const tab = await world.open('/#ball');
    await tab.paste('A-#--\n#----\n---B-\n---#-');
    await tab.page.selectOption('[name=metric]', 'rolls');
    await tab.button('As text').click();
    await tab.shows('#ball-text').toContain('From');
    const first = await tab.page.textContent('#ball-text');
    await tab.button('Next shortest path').click();
    await tab.shows('#ball-curl').toContain('pathNumber=2');
    const second = await tab.curl();
    await tab.shows('#ball-text').toBe(second);
    expect(second).not.toBe(first);
    expect(second).toContain(await tab.page.textContent('#ball-status'));
  });

  it.each([
    ['distance', 'but a distance of 4 would do', '4 rolls, distance 4'],
    ['rolls', 'the fewest possible!', '3 rolls, distance 8'],
  ])('by %s, a player is measured against the solution that is shown', async (metric, verdict, solution) => {
    const tab = await world.open('/#ball');
    await tab.paste('A~~~B\n.....\n.....');
    await tab.page.selectOption('[name=metric]', metric);
    await tab.button('Try it yourself').click();
    await tab.press('ArrowDown', 'ArrowRight', 'ArrowUp');
    await tab.headline().toContain(verdict);
    await tab.button('Show the solution').click();
    await tab.headline().toBe(solution);
  });

  it('a solution is shown for one puzzle, and never in a link; and the size follows the board', async () => {
    const tab = await world.open('/#ball');
    const size = () => Promise.all(['rows', 'cols'].map((name) => tab.page.inputValue(`[name=${name}]`))).then(String);
    await tab.fill({ rows: 30 });
    await tab.choose('pack.json', JSON.stringify(generatePack({ count: 2, rows: 7, cols: 9, maxRolls: 4, seed: 1 })));
    await eventually(size).toBe('7,9');
    await tab.button('Try it yourself').click();
    await tab.button('Show the solution').click();
    await tab.button('Next puzzle').click();
    await tab.headline().toBe('It can be done in 4 rolls');
    await tab.button('Clear the board').click();
    await tab.button('Share').click();
    await tab.detail().toContain('Link copied');
    const other = await world.open(await tab.page.evaluate(() => navigator.clipboard.readText()));
    await other.button('Show the solution').waitFor();
    await other.button('Previous puzzle').click();
    await other.headline().toBe('It can be done in 3 rolls');
  });

  it('a typed seed says that it repeats, and "New game" leaves it behind', async () => {
    const tab = await world.open('/');
    await tab.unfold('Style');
    await tab.fill({ seed: 'welcome' });
    await tab.button('Generate').click();
    await tab.detail().toContain('the same again, from “Seed: welcome”');

    await tab.page.click('nav >> text=Dungeon');
    await tab.unfold('Seed');
    await tab.fill({ seed: 7 });
    await tab.button('Start').click();
    await tab.detail().toContain('“Seed: 7” gives this dungeon each time');
    for (const [button, seed] of [
      ['Play this one again', /seed=7'/],
      ['New game', /seed=[\da-f]{16}'/],
    ]) {
      for (const name of ['Quit…', 'End this game', button]) await tab.button(name).click();
      await tab.headline().toContain('Turn 0');
      await tab.shows('#dungeon-anew-curl').toMatch(seed);
    }
  });
});
