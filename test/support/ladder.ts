// A second opinion on how hard rows are, for rules with no repeats. It shares nothing with the reasoner.

const upTo = (count) => Array.from({length: count}, (_, index) => index + 1);

/** Terms are `7` (is in), `7@2` (is 2nd) and `7~2` (is in, but not 2nd). A `!` negates one. */
function countsOf({length, digits: range, leadingZero}, clues, level) {
  const digits = [...'0123456789'].filter((digit) => digit >= range[0] && digit <= range[2]);
  const places = upTo(length);
  const counts = [];
  const exactly = (count, terms) => counts.push({terms, least: count, most: count});
  const placed = (guess, sign) => places.map((place) => `${guess[place - 1]}${sign}${place}`);
  const right = ({score}) => Number(score[0]) + Number(score[2]);
  const without = (all, some) => [...all].filter((each) => !some.includes(each));
  const not = (term) => `!${term}`;

  exactly(length, digits);
  if (leadingZero === false) exactly(0, ['0@1']);
  for (const place of places)
    exactly(
      1,
      digits.map((digit) => `${digit}@${place}`),
    );
  for (const digit of digits) {
    exactly(1, [not(digit), ...places.map((place) => `${digit}@${place}`)]);
    for (const place of places) {
      exactly(1, [not(digit), `${digit}@${place}`, `${digit}~${place}`]);
      for (const other of without(places, [place]))
        counts.push({terms: [`${digit}@${other}`, not(`${digit}~${place}`)], least: 0, most: 1});
    }
  }
  for (const clue of clues) {
    exactly(right(clue), [...clue.guess]);
    exactly(Number(clue.score[0]), placed(clue.guess, '@'));
    exactly(Number(clue.score[2]), placed(clue.guess, '~'));
  }
  if (level === 'easy') return counts;

  const compare = (lost, gained, change) =>
    gained.length <= Math.min(2, length - 1) && exactly(change + lost.length, [...gained, ...lost.map(not)]);
  const rests = [{rest: digits, count: length}];
  for (const [index, one] of clues.entries()) {
    for (const other of clues.slice(index + 1)) {
      compare(without(one.guess, other.guess), without(other.guess, one.guess), right(other) - right(one));
      const [before, after] = [one, other].map(({guess}) => placed(guess, '@'));
      compare(without(before, after), without(after, before), other.score[0] - one.score[0]);
    }
    for (const {rest, count} of rests.filter(({rest}) => without(one.guess, rest).length === 0))
      rests.push({rest: without(rest, one.guess), count: count - right(one)});
  }
  for (const {rest, count} of rests.slice(1)) {
    exactly(count, rest);
    for (const clue of clues.filter(({guess}) => without(rest, guess).length === 0))
      exactly(right(clue) - count, without(clue.guess, rest));
  }
  return counts;
}

/** The facts that counting at this level settles, as `7`, `!7` and `7@2`. */
export function naiveFacts(rules, clues, level) {
  const known = new Set();
  const negated = (term) => (term[0] === '!' ? term.slice(1) : `!${term}`);
  const counts = countsOf(rules, clues, level);
  for (let size = -1; size < known.size; ) {
    size = known.size;
    for (const {terms, least, most} of counts) {
      const held = terms.filter((term) => known.has(term)).length;
      const open = terms.filter((term) => !known.has(term) && !known.has(negated(term)));
      if (held === most) for (const term of open) known.add(negated(term));
      else if (held + open.length === least) for (const term of open) known.add(term);
    }
  }
  return [...known].filter((term) => /^(!?\d|\d@\d)$/.test(term));
}

export function naiveLevel(rules, clues) {
  const isSolved = (level) =>
    naiveFacts(rules, clues, level).filter((term) => term.includes('@')).length === rules.length;
  return ['easy', 'normal'].find(isSolved) ?? 'hard';
}
