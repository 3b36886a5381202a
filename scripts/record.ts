// Records the demo in a real pseudo-terminal as an asciicast, and has svg-term draw the readme's pictures.
import {execSync} from 'node:child_process';
import {mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {spawn} from '@lydell/node-pty';

type Output = [seconds: number, text: string];

const [columns, rows] = [80, 24];
const scratch = mkdtempSync(join(tmpdir(), '1a2b-record-'));

const theme = {background: '#16181d', foreground: '#e6e6e6', cursorColor: '#e6e6e6', colorBD: '#ffffff'};
const colors = ['#16181d', '#ff6b6b', '#69db7c', '#ffd43b', '#74c0fc', '#e599f7', '#3bc9db', '#e6e6e6'];
const bright = colors.with(0, '#868e96');
const resources = [
  ...Object.entries(theme),
  ...[...colors, ...bright].map((color, index) => [`color${index}`, color]),
];
writeFileSync(join(scratch, 'theme'), resources.map(([name, color]) => `*.${name}: ${color}\n`).join(''));

/** Everything that the demo shows on the alternate screen, timed from its first frame. */
function record(language: string): Promise<Output[]> {
  const {NO_COLOR: _, ...env} = process.env;
  const demo = spawn(process.execPath, ['dist/cli.js', 'demo', '--lang', language], {
    cols: columns,
    rows,
    env,
    name: 'xterm',
  });
  const outputs: Output[] = [];
  let start: number | undefined;
  demo.onData((text) => {
    start ??= Date.now();
    // Pieces of one frame go together.
    const seconds = Math.round((Date.now() - start) / 50) / 20;
    const last = outputs.at(-1);
    if (last && seconds - last[0] < 0.1) last[1] += text;
    else outputs.push([seconds, text]);
  });
  return new Promise((resolve) =>
    demo.onExit(() => resolve(outputs.with(-1, [outputs[outputs.length - 1][0], '']))),
  );
}

/** svg-term knows neither dim text nor wide characters, so it gets grey, and a blank for each second cell. */
function forSvgTerm(text: string): string {
  return text.replaceAll('\x1b[0;2m', '\x1b[0;90m').replace(/[\u3000-\u9fff\uff00-\uffef]/g, '$& ');
}

function draw(name: string, outputs: Output[], stillOf?: string): void {
  const events = outputs.map(([seconds, text]) => [seconds, 'o', forSvgTerm(text)]);
  const cast = [{version: 2, width: columns, height: rows}, ...events].map((line) => JSON.stringify(line));
  writeFileSync(join(scratch, 'cast'), cast.join('\n'));
  const moment = stillOf && outputs.find(([, text]) => text.includes(stillOf));
  const flags = `--window --no-cursor --padding 8 --term xresources --profile "${join(scratch, 'theme')}"`;
  const at = moment ? `--at ${Math.round(moment[0] * 1000) + 1}` : '';
  const file = `docs/images/${name}.svg`;
  execSync(`npx --yes svg-term-cli@2.1.1 --in "${join(scratch, 'cast')}" --out ${file} ${flags} ${at}`);
  // Its rows are a little taller than its letters, which would leave gaps in borders and large digits.
  const taller = 'text{transform-box:fill-box;transform-origin:center;transform:scaleY(1.12)}';
  writeFileSync(file, readFileSync(file, 'utf8').replace('</style>', `${taller}</style>`));
}

mkdirSync('docs/images', {recursive: true});
const [english, chinese] = await Promise.all([record('en'), record('zh-Hans')]);
draw('demo', english);
draw('review', english, 'Solved in');
draw('chinese', chinese, '按回车');
rmSync(scratch, {recursive: true});
