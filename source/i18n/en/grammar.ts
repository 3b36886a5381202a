import {formatCount} from '../numbers.js';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function guesses(count: number): string {
  return counted(count, 'guess', 'guesses');
}

export function list(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}` : items.join();
}

export function rowList(rows: number[], joiner: 'and' | 'or'): string {
  return `${rows.length > 1 && joiner === 'and' ? 'rows' : 'row'} ${list(rows, joiner)}`;
}

export const ordinals = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

export const spelt = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];
