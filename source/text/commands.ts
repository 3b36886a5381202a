import type {Game} from '../engine/game.js';
import {type Mode, usualTurns} from '../engine/modes.js';
import {type ForEachRule, presets, type Rules} from '../engine/rules.js';
import {challengeCodeOf, levelIn, type Match} from '../match/match.js';

// The command lines that play a game again.

export function playCommand(code: string): string {
  return `1a2b play ${code}`;
}

export function puzzleCommand({given, rules}: Game): string {
  // The rows give the length, and a puzzle has no limit on turns.
  const flags = ruleFlags({...rules, length: presets.classic.length, turns: presets.classic.turns}, 'puzzle');
  return ['1a2b puzzle', ...given.map(({guess, score}) => `${guess}=${score}`), ...flags].join(' ');
}

/** It may not be the command that the player typed, since the menu changes games. */
export function resumeCommand({origin, date, level, difficulty, game}: Match): string {
  if (origin === 'daily') return `1a2b daily ${date}`;
  if (origin === 'challenge') return playCommand(challengeCodeOf(game) ?? '');
  if (origin === 'rows') return puzzleCommand(game);
  const {mode, rules, strict} = game;
  const chosen = difficulty ?? levelIn(mode, level);
  return [
    '1a2b',
    mode !== 'solo' && mode,
    ...ruleFlags(rules, mode),
    strict && '--strict',
    chosen && `--level ${chosen}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function ruleFlags({length, digits, repeats, leadingZero, turns}: Rules, mode: Mode): string[] {
  const flags: ForEachRule<string | false> = {
    length: length !== presets.classic.length && `--length ${length}`,
    digits: digits !== presets.classic.digits && `--digits ${digits}`,
    repeats: repeats && '--repeats',
    leadingZero: leadingZero === false && '--no-leading-zero',
    turns: turns !== usualTurns(mode) && `--turns ${turns}`,
  };
  return Object.values(flags).filter((flag) => flag !== false);
}
