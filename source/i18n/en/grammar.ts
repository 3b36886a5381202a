import {formatCount} from '../numbers.js';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function guesses(count: number): string {
  return counted(count, 'guess', 'guesses');
}

export function rowList(rows: number[], joiner: 'and' | 'or'): string {
  const type = joiner === 'and' ? 'conjunction' : 'disjunction';
  const list = new Intl.ListFormat('en-GB', {type}).format(rows.map(String));
  return `${rows.length > 1 && joiner === 'and' ? 'rows' : 'row'} ${list}`;
}

export const ordinals = ['1st', '2nd', '3rd', '4th', '5th', '6th'];
