// Small pieces that several screens are built from.
import {Box, Text, type TextProps} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {pegsOf, type Score} from '../../engine/score.js';
import {useTheme} from '../hooks/use-theme.js';

/** One row of the screen, which never wraps and so never pushes another away. */
export function Line({children = ' ', ...style}: TextProps): ReactNode {
  return (
    <Box height={1} flexShrink={0}>
      <Text wrap="truncate" {...style}>
        {children}
      </Text>
    </Box>
  );
}

export function Lines({lines, ...style}: TextProps & {lines: string[]}): ReactNode {
  return lines.map((line, index) => (
    <Line key={index} {...style}>
      {line}
    </Line>
  ));
}

type DividerProps = Readonly<{width: number; left?: string; right?: string; ends?: string; color?: string}>;

/** A horizontal line with labels in it. `ends` are its two corners. */
export function Divider({width, left, right, ends, color}: DividerProps): ReactNode {
  const rule = useTheme().glyphs.frame.top;
  const [start, end] = ends ?? rule + rule;
  const [leftLabel, rightLabel] = [left, right].map((label) => (label ? ` ${label} ` : ''));
  const fill = Math.max(0, width - 4 - stringWidth(leftLabel + rightLabel));
  const edge = {color, dimColor: !color};
  return (
    <Line>
      <Text {...edge}>{start + rule}</Text>
      <Text bold>{leftLabel}</Text>
      <Text {...edge}>{rule.repeat(fill)}</Text>
      {rightLabel}
      <Text {...edge}>{rule + end}</Text>
    </Line>
  );
}

type FrameProps = Omit<DividerProps, 'ends'> &
  Readonly<{height: number; padding: number; children: ReactNode}>;

/** A box with labels in its top line, which Ink's own borders cannot have. */
export function Frame({height, padding, children, ...top}: FrameProps): ReactNode {
  const {frame} = useTheme().glyphs;
  return (
    <Box flexDirection="column" width={top.width} flexShrink={0}>
      <Divider {...top} ends={frame.topLeft + frame.topRight} />
      {/* Ink forgets `borderTop` when the style changes, so another style gets another box. */}
      <Box
        key={frame.top}
        flexDirection="column"
        height={height - 1}
        paddingX={padding}
        borderStyle={frame}
        borderTop={false}
        borderColor={top.color}
        borderDimColor={!top.color}
      >
        {children}
      </Box>
    </Box>
  );
}

/** A count of nought is dim, so that the eye finds what scored. */
export function ScoreText({score, pegs = false}: {score: Score; pegs?: boolean}): ReactNode {
  const {colors, glyphs} = useTheme();
  const {a, b} = pegsOf(score);
  return (
    <Text>
      <Text color={a > 0 ? colors.a : undefined} dimColor={a === 0}>{`${a}A`}</Text>
      <Text color={b > 0 ? colors.b : undefined} dimColor={b === 0}>{`${b}B`}</Text>
      {pegs && ' '}
      {pegs && <Text color={colors.a}>{glyphs.a.repeat(a)}</Text>}
      {pegs && <Text color={colors.b}>{glyphs.b.repeat(b)}</Text>}
    </Text>
  );
}

/** One row of a bar chart. A row without a bar is dim. */
export function ChartLine({text, isAccented}: {text: string; isAccented: boolean}): ReactNode {
  const {colors, glyphs} = useTheme();
  const hasBar = text.includes(glyphs.bar);
  return (
    <Line color={hasBar && isAccented ? colors.accent : undefined} dimColor={!hasBar}>
      {text}
    </Line>
  );
}

export function Legend(): ReactNode {
  const {t, colors, glyphs} = useTheme();
  return (['a', 'b'] as const).map((peg) => (
    <Line key={peg}>
      <Text color={colors[peg]}>{`${glyphs[peg]} ${peg.toUpperCase()}`}</Text>
      <Text dimColor>{`  ${t.legend[peg]}`}</Text>
    </Line>
  ));
}
