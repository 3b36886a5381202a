// Holds steps of reasoning against every number.

import {provenBy} from '../../source/engine/steps.js';
import {naiveFits} from './naive.js';
export function isTrue({digit, is, place}, code) {
  const found = place ? code[place - 1] === digit : code.includes(digit);
  if (is === 'at-or-absent') return found || !code.includes(digit);
  return found === (is === 'present' || is === 'at');
}

const hasCount = ({digits, count}, code) => digits.filter((digit) => code.includes(digit)).length === count;

/** Gives the codes that fit some of the rows. */
export function rowSieve(codes, clues) {
  const fitting = clues.map((clue) => new Set(naiveFits(codes, [clue])));
  return (rows) =>
    (rows.length > 0 ? [...fitting[rows[0] - 1]] : codes).filter((code) =>
      rows.every((row) => fitting[row - 1].has(code)),
    );
}

/** The steps that cite a row which they could do without. */
export function spareRowsIn(steps, fitRows) {
  return steps.filter(({kind, rows, premises, conclusions, count, limit}) => {
    const follows = (code) =>
      !limit?.startsWith('too') &&
      conclusions.every((claim) => isTrue(claim, code)) &&
      (conclusions.length > 0 || hasCount(count, code));
    const isGiven = (code) =>
      premises.every((claim) => isTrue(claim, code)) && (kind !== 'among' || hasCount(count, code));
    return rows.some((row) =>
      fitRows(rows.filter((each) => each !== row))
        .filter(isGiven)
        .every(follows),
    );
  });
}

/** The steps that do not follow from their own rows and premises, or have a premise that nobody has shown. */
export function faultsIn(steps, told, codes, fitRows) {
  const meets = (claims) => (code) => claims.every((claim) => isTrue(claim, code));
  // The claims that hold, and below them those from before a supposition.
  const scopes = [[...told]];
  return steps.filter((step, index) => {
    const {kind, rows, premises, conclusions, count, limit} = step;
    if (kind === 'suppose') return !scopes.unshift([...scopes[0], ...conclusions]);
    const isShown =
      codes.filter(meets(scopes[0])).every(meets(premises)) &&
      (kind !== 'among' || steps.slice(0, index).some((each) => each.count === count));
    const fits = fitRows(rows).filter(
      (code) => meets(premises)(code) && (kind !== 'among' || hasCount(count, code)),
    );
    const isEnd = limit?.startsWith('too');
    if (isEnd) {
      scopes.shift();
      const supposed = steps.findLast((each, at) => at < index && each.kind === 'suppose').conclusions;
      const isOpposite = codes.every((code) => meets(supposed)(code) !== meets(conclusions)(code));
      scopes[0].push(...conclusions);
      return !(isShown && isOpposite && fits.length === 0);
    }
    scopes[0].push(...conclusions);
    return !(isShown && fits.every((code) => meets(conclusions)(code) && (!count || hasCount(count, code))));
  });
}

/** The conclusions that an earlier step had already drawn. */
export function repeatsIn(steps) {
  const said = provenBy(steps).map((claim) => JSON.stringify(claim));
  return said.filter((claim, index) => said.indexOf(claim) < index);
}
