import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Pressed} from '../demo.js';
import {useTheme} from '../hooks/use-theme.js';

export type DemoStatus = Readonly<{pressed?: Pressed; isPaused: boolean}>;

/** In place of the key bar: the key that the demo just pressed, and those that a viewer can. */
export function DemoBar({pressed, isPaused}: DemoStatus): ReactNode {
  const {t, colors, strong} = useTheme();
  const label = pressed?.command && pressed.command !== 'submit' ? t.commands[pressed.command][0] : '';
  return (
    <Box flexGrow={1} justifyContent="space-between" marginX={1}>
      <Box flexShrink={0} marginRight={1}>
        {pressed && <Text {...strong(colors.accent)} inverse>{` ${pressed.key} `}</Text>}
        <Text>{label && ` ${label}`}</Text>
      </Box>
      <Text {...(isPaused ? strong(colors.accent) : {dimColor: true})} wrap="truncate">
        {t.demo[isPaused ? 'paused' : 'playing']}
      </Text>
    </Box>
  );
}
