import type {Rules} from '../../engine/rules.js';

export const help = {
  help: {
    title: 'How to play',
    marksTitle: 'Marks',
    marks: {
      pegs: "the A's and the B's of a score, in no order",
      out: 'your notes have this digit out',
      notHere: 'not in this place',
      in: 'in the secret',
      pinned: 'in this place',
      hinted: (mark: string): string => `named by a hint; ${mark} also marks its rows`,
      lit: 'a digit that you are typing',
      refused: 'the box cannot be played as it is',
      kept: 'your draft keeps it in place',
      moved: 'your draft moves it',
      offered: 'the check offers it',
      tally: 'in a small window: a row needs 1B; has 1B too many',
      pencil: 'only supposed; highlighted where marks clash',
      test: 'a guess that broke a row at little or no cost',
    },
    goal: 'Find the secret. Every guess gets a score:',
    howToScore: 'How to score',
    secret: 'Secret',
    example: '1 is in its place: 1A. 3 is in the secret, but elsewhere: 1B.',
    exampleInWords: 'Against the secret 1234, the guess 1563 gets 1A1B.',
    win: (rules: Rules): string => `A score never says which digits it means. ${rules.length}A0B wins.`,
  },
};
