// ink-text-input keeps its caret to itself, runs it off either end, and knows no Delete, Home or End. This adapter is
// the only code that follows the caret. Everything else sees just the text.

import {Box, type DOMElement, useStdin} from 'ink';
import TextInput from 'ink-text-input';
import {type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState} from 'react';
import stringWidth from 'string-width';
import {rectOf} from '../layout/measure.js';
import type {Point} from '../layout/rect.js';
import {inPlace} from './draft-editing.js';

const sequences = {enter: '\r', backspace: '\x7f', left: '\x1b[D', right: '\x1b[C'};

export type EditKey = keyof typeof sequences | 'delete' | 'home' | 'end';

/** Each key resolves once React has drawn its result. */
export type TextBoxHandle = Readonly<{
  insert(text: string): Promise<void>;
  press(key: EditKey): Promise<void>;
  /** The caret's cell, on the stage. */
  caret(): Point | undefined;
}>;

type TextBoxProps = Readonly<{
  value: string;
  /** A longer text scrolls, to keep the caret in view. */
  width: number;
  focus: boolean;
  mask?: string;
  /** The places of the draft, while the box takes one. */
  places?: number;
  onChange(text: string): void;
  onSubmit(text: string): void;
  ref?: Ref<TextBoxHandle>;
}>;

export function TextBox({ref, onChange, width, places, ...props}: TextBoxProps): ReactNode {
  const {stdin} = useStdin();
  const editor = useRef({text: props.value, behindCaret: 0, generation: 0, onReady: (): void => {}}).current;
  // Text that was not typed here needs a new editor, whose caret starts at the end.
  if (editor.text !== props.value) {
    Object.assign(editor, {text: props.value, behindCaret: 0, generation: editor.generation + 1});
  }

  // The editor takes its next key only once its effects have run, and those run before ours.
  const [keyCount, setKeyCount] = useState(0);
  useEffect(() => {
    if (keyCount > 0) editor.onReady();
  }, [keyCount, editor]);
  useEffect(() => () => editor.onReady(), [editor]);

  function insert(text: string): Promise<void> {
    return new Promise((resolve) => {
      editor.onReady = resolve;
      setKeyCount((count) => count + 1);
      stdin.write(text);
    });
  }

  async function press(key: EditKey): Promise<void> {
    const [atStart, atEnd] = [editor.behindCaret === editor.text.length, editor.behindCaret === 0];
    if (atStart && (key === 'left' || key === 'backspace' || key === 'home')) return;
    if (atEnd && (key === 'right' || key === 'delete' || key === 'end')) return;
    if (key === 'delete') return press('right').then(() => press('backspace'));
    if (key === 'home' || key === 'end')
      return press(key === 'home' ? 'left' : 'right').then(() => press(key));
    if (key === 'left') editor.behindCaret++;
    if (key === 'right') editor.behindCaret--;
    return insert(sequences[key]);
  }

  const caretColumn = stringWidth(editor.text.slice(0, editor.text.length - editor.behindCaret));
  const scroll = Math.max(0, caretColumn + 1 - width);
  const element = useRef<DOMElement>(null);
  function caret(): Point | undefined {
    if (!element.current) return undefined;
    const {x, y} = rectOf(element.current);
    return {x: x + caretColumn - scroll, y};
  }

  useImperativeHandle(ref, () => ({insert, press, caret}));
  return (
    <Box
      ref={element}
      width={Math.min(width, stringWidth(editor.text) + 1)}
      flexShrink={0}
      overflowX={stringWidth(editor.text) < width ? 'visible' : 'hidden'}
    >
      <Box marginLeft={-scroll} flexShrink={0} width={stringWidth(editor.text) + 1}>
        <TextInput
          key={editor.generation}
          {...props}
          onChange={(text) => {
            Object.assign(editor, places ? inPlace(editor, text, places) : {text});
            onChange(editor.text);
          }}
        />
      </Box>
    </Box>
  );
}
