import chalk from 'chalk';
import {expect, onTestFinished, test} from 'vitest';
import {palettes} from '../../source/tui/hooks/use-theme.js';
import {mountApp, size} from '../support/app.js';
import {scenes, stage} from '../support/scenes.js';
import {cellsIn} from '../support/terminal.js';

/** As the Web Content Accessibility Guidelines define it. */
function contrast(one, other) {
  const [darker, lighter] = [one, other]
    .map((color) =>
      color.map((part) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4)),
    )
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort();
  return (lighter + 0.05) / (darker + 0.05);
}

// A filled tile is inverse video, so its digit has the colour of the background.
test.each(Object.entries(palettes.full))('%s reads on white, black and dark grey', (_, color) => {
  const cube = Number(/\((\d+)\)/.exec(color)[1]) - 16;
  const rgb = [36, 6, 1].map((step) => [0, 95, 135, 175, 215, 255][Math.floor(cube / step) % 6]);
  for (const grey of [0xff, 0, 0x1e]) expect(contrast(rgb, [grey, grey, grey])).toBeGreaterThanOrEqual(3);
});

test('with sixteen colours, no screen has bold on a colour, or any other colour', async () => {
  const {level} = chalk;
  chalk.level = 2;
  onTestFinished(() => {
    chalk.level = level;
  });
  for (const [index, name] of Object.keys(scenes).entries()) {
    const app = mountApp(await stage(name), index % 2 ? size(80, 24) : size(120, 30), 'basic');
    const colored = (await cellsIn(app.lastFrame())).filter((cell) => !cell.isFgDefault());
    app.unmount();
    expect(colored.length, name).toBeGreaterThan(0);
    expect(
      colored.filter((cell) => cell.isBold() || cell.getFgColor() > 7).map((cell) => cell.getChars()),
      name,
    ).toEqual([]);
  }
});
